#include <uit/client.h>

#include <map>
#include <mutex>
#include <set>

#include "runtime/driver/preparation.h"

namespace uit {
namespace {

// Catch2 keeps the pointer until its reporter has finished.
const char* lasting(const std::string& text) {
  static std::mutex mutex;
  static std::set<std::string> kept;
  const std::lock_guard lock(mutex);
  return kept.insert(text).first->c_str();
}

using Part = void (*)(Client&);

void startAfter(Client& ui, const Part& beforeAll) {
  static thread_local std::map<Part, Preparation> preparations;
  const auto run = [](Client& own, const void* part) { (*static_cast<const Part*>(part))(own); };
  ui.startAfter({run, &beforeAll, &preparations[beforeAll]});
}

}  // namespace

Finding playTest(const Settings& settings, const TestParts& parts, bool expectedToFail, const Line& place) {
  Client ui(testSettings(settings));
  if (parts.beforeAll) startAfter(ui, parts.beforeAll);
  const auto partOf = [&ui](void (*part)(Client&)) {
    return [&ui, part] {
      if (part) part(ui);
    };
  };
  const Outcome outcome = ui.run(
      {partOf(parts.beforeEach), partOf(parts.body), partOf(parts.afterEach), expectedToFail, [] { return false; }});
  Finding finding{outcome.status == Outcome::Status::Passed, "", place.file, place.number};
  std::string text;
  for (const Incident& incident : outcome.incidents) text += describe(incident);
  for (const TestFailure& failure : outcome.failures)
    text += finding.passed ? describeExpected(failure) : describe(failure);
  finding.text = lasting(text);
  if (finding.passed) return finding;
  if (const std::vector<StepRecord>& trace = outcome.failures[0].trace; !trace.empty()) {
    finding.file = lasting(trace[0].file);
    finding.line = trace[0].line;
  }
  return finding;
}

}  // namespace uit
