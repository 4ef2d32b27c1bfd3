// `before all`: a test of its own, whose folders the file's other tests start from.
#include <uit/client.h>

#include "runtime/client/session.h"
#include "runtime/driver/preparation.h"

namespace uit {
namespace {

void prepare(Settings settings, const BeforeAll& beforeAll, Preparation& result) {
  // A report looks up the pictures and the output of steps in the test's own driver.
  settings.takesPictures = settings.marksOutput = false;
  std::unique_ptr<Driver> driver = makeDriver(settings);
  {
    Client ui(*driver, settings);
    const auto body = [&] {
      result.folders = driver->shareFolders();
      beforeAll.run(ui, beforeAll.context);
    };
    result.outcome = ui.run({[] {}, body, [] {}, false, [] { return false; }});
  }
  // Its programs end with the driver, and could write to the folders until then.
  driver.reset();
  try {
    if (!result.hasFailed()) result.folders->keepContents();
  } catch (const Failure& failure) {
    result.outcome->status = Outcome::Status::Failed;
    result.outcome->failures.push_back({failure, {}, {}});
  }
  if (!result.hasFailed()) return;
  result.folders.reset();
  result.outcome->failures.front().failure.notes.emplace_back("`before all` has failed, so this test has not run");
}

}  // namespace

void Client::startAfter(const BeforeAll& beforeAll) {
  Preparation alone;
  Preparation& result = beforeAll.result ? *beforeAll.result : alone;
  if (!result.outcome) prepare(session_->settings(), beforeAll, result);
  session_->prelude = std::exchange(*result.outcome, {result.outcome->status, result.outcome->failures});
  if (!result.hasFailed()) session_->driver().startFrom(result.folders);
}

}  // namespace uit
