#include <uit/client.h>

#include <map>
#include <mutex>
#include <set>

#include "common/model/combination.h"
#include "common/system/per_thread.h"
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

void startAfter(Client& ui, const Part& beforeAll, const Combination& combination) {
  auto& preparations = perThread<std::map<std::pair<Part, std::string>, Preparation>>();
  const auto run = [](Client& own, const void* part) { (*static_cast<const Part*>(part))(own); };
  ui.startAfter({run, &beforeAll, &preparations[{beforeAll, combination.name()}]});
}

Finding playCombination(const Settings& settings, const TestParts& parts, bool expectedToFail, const Line& place) {
  Client ui(settings);
  if (parts.beforeAll) startAfter(ui, parts.beforeAll, {settings.language, settings.screen});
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

}  // namespace

Finding playTest(const Settings& settings, const TestParts& parts, bool expectedToFail, const Line& place) {
  Settings own = testSettings(settings);
  if (own.languages.empty()) own.languages = {own.language};
  // On the user's display, the project's screens cannot be had.
  if (own.screens.empty() || own.headed) own.screens = {own.screen};
  Finding all{true, "", place.file, place.number};
  std::string text;
  for (const Combination& combination : combinationsOf(own.languages, own.screens)) {
    own.language = combination.language;
    own.screen = combination.screen;
    const Finding one = playCombination(own, parts, expectedToFail, place);
    if (*one.text != '\0' && combination != Combination()) text += "with " + combination.name() + ":\n";
    text += one.text;
    if (all.passed) all = one;
  }
  all.text = lasting(text);
  return all;
}

}  // namespace uit
