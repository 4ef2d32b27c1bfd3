// What finding and clicking cost on a warm app, each beside the plainest code that does the same inside that app.
// Fails if a search takes more than ten times as long, or one for painted text more than three times a grab() of the
// window. Run `scripts/build finding && build/benchmarks/finding`.
#include <algorithm>
#include <cstdio>
#include <functional>

#include "runtime/driver/driver.h"

namespace {

using uit::Value;

class Bench {
 public:
  Bench(const std::string& kind, int count)
      : driver_(uit::makeDriver({.command = {APP, kind, std::to_string(count)}})) {}

  Value call(const std::string& verb, const uit::Target& target, std::vector<uit::Argument> arguments = {}) {
    arguments.push_back({"target", target});
    return driver_->call({.verb = verb, .arguments = {std::move(arguments)}, .timeout = std::chrono::seconds(60)});
  }

  // The two take turns, so that a busy machine slows both. Gives the ratio of their medians.
  double compare(const std::string& title, int rounds, const std::function<void(int)>& step) {
    std::vector<double> ours;
    std::vector<double> plain;
    for (int round = 0; round < rounds; ++round) {
      // The first of each warms the caches.
      for (const int turn : {0, 1}) {
        const auto start = std::chrono::steady_clock::now();
        step(4 * round + turn);
        if (turn == 1)
          ours.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
      }
      for (const int turn : {1, 2})
        call("setProperty", uit::mainWindow(), {{"name", "pass"}, {"value", 2 * round + turn}});
      plain.push_back(std::stod(call("propertyOf", uit::mainWindow(), {{"name", "nanoseconds"}}).get<uit::Text>()) /
                      1e6);
    }
    std::ranges::sort(ours);
    std::ranges::sort(plain);
    const double ratio = ours[rounds / 2] / plain[rounds / 2];
    std::printf("%-32s %8.3f ms %8.3f ms %6.1f\n", title.c_str(), ours[rounds / 2], plain[rounds / 2], ratio);
    return ratio;
  }

 private:
  std::unique_ptr<uit::Driver> driver_;
};

double search(const std::string& kind, int count) {
  const std::string last = "Entry " + std::to_string(count);
  const uit::Target target = kind == "rows"   ? uit::row().where("Key", last)
                             : kind == "runs" ? uit::text("E" + std::to_string(count))
                                              : uit::button(last);
  Bench bench(kind, count);
  return bench.compare("the last of " + std::to_string(count) + " " + kind, 31,
                       [&](int) { bench.call("textOf", target); });
}

}  // namespace

int main() {
  std::printf("%-32s %11s %11s %6s\n", "", "uit", "plain", "ratio");
  search("rows", 10'000);
  const double rows = search("rows", 100'000);
  search("widgets", 500);
  const double widgets = search("widgets", 5'000);
  const double runs = search("runs", 5'000);
  Bench bench("click", 0);
  bench.compare("a click and its check", 501, [&](int clicks) {
    bench.call("click", uit::button("Count"));
    bench.call("shows", uit::label(), {{"text", std::to_string(clicks + 1)}});
  });
  return rows <= 10 && widgets <= 10 && runs <= 3 ? 0 : 1;
}
