#include "runtime/suite/result.h"

#include <fmt/format.h>

#include <array>

namespace uit::suite {

std::string_view statusWord(Status status) {
  static constexpr std::array words{"failed", "flaky", "passed", "skipped"};
  return words.at(static_cast<std::size_t>(status));
}

std::string Result::name() const {
  const std::string title =
      test.combination == Combination() ? test.title : test.title + " [" + test.combination.name() + "]";
  return repetition == 0 ? title : fmt::format("{} (run {})", title, repetition);
}

void Tally::add(Status status) {
  ++(status == Status::Failed ? failed : status == Status::Skipped ? skipped : passed);
  if (status == Status::Flaky) ++flaky;
}

std::string Tally::inWords() const {
  return fmt::format("{} passed, {} failed", passed, failed) +
         (skipped == 0 ? "" : fmt::format(", {} skipped", skipped));
}

double inSeconds(Duration duration) { return std::chrono::duration<double>(duration).count(); }

std::string briefly(Duration duration) {
  const double seconds = inSeconds(duration);
  if (seconds >= 1) return fmt::format("{:.1f} s", seconds);
  return fmt::format("{:.{}f} ms", seconds * 1000, seconds < 0.01 ? 1 : 0);
}

}  // namespace uit::suite
