#include <uit/failure.h>

#include <array>

namespace uit {

std::string_view reasonName(Reason reason) {
  static constexpr std::array names{"NOT_FOUND", "AMBIGUOUS", "NOT_ACTIONABLE", "CHECK_FAILED",
                                    "APP_ERROR", "BAD_INPUT", "CAPABILITY_GAP"};
  return names.at(static_cast<std::size_t>(reason));
}

Failure::Failure(Reason reason, std::string message, std::vector<std::string> notes)
    : reason(reason), message(std::move(message)), notes(std::move(notes)) {}

Failure Failure::mismatch(std::string message, std::string expected, std::string seen) {
  Failure failure(Reason::CheckFailed, std::move(message));
  failure.expected = std::move(expected);
  failure.seen = std::move(seen);
  return failure;
}

}  // namespace uit
