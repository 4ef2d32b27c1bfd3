#include <uit/client.h>

#include <mutex>
#include <set>

namespace uit {
namespace {

// Catch2 keeps the pointer until its reporter has finished.
const char* lasting(const std::string& text) {
  static std::mutex mutex;
  static std::set<std::string> kept;
  const std::lock_guard lock(mutex);
  return kept.insert(text).first->c_str();
}

}  // namespace

Finding playTest(const Settings& settings, const TestParts& parts, bool expectedToFail, const Line& place) {
  Client ui(testSettings(settings));
  const auto runIfThere = [&](void (*part)(Client&)) {
    if (part) part(ui);
  };
  const auto test = [&] {
    runIfThere(parts.beforeEach);
    parts.body(ui);
  };
  const Outcome outcome = ui.run(
      test, [&] { runIfThere(parts.afterEach); }, expectedToFail);
  Finding finding{outcome.status == Outcome::Status::Passed, "", place.file, place.number};
  if (finding.passed) return finding;
  std::string text;
  for (const TestFailure& failure : outcome.failures) text += describe(failure);
  finding.text = lasting(text);
  if (const std::vector<StepRecord>& trace = outcome.failures[0].trace; !trace.empty()) {
    finding.file = lasting(trace[0].file);
    finding.line = trace[0].line;
  }
  return finding;
}

}  // namespace uit
