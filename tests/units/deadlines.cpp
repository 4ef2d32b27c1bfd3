// The time limits of Session, on a driver whose clock the test moves.
#include "runtime/client/session.h"
#include "tests/units/catch.h"

namespace {

using namespace std::chrono_literals;
using uit::Duration;

// Session leaves the time spent starting out of its own, so a negative one moves its clock on.
class SteppedDriver : public uit::Driver {
 public:
  uit::Value call(const uit::wire::Request& request) override {
    requests.push_back(request);
    return {};
  }
  void settle(Duration /*timeout*/) override {}
  void awaitChange(Duration timeout) override { passed += std::min<Duration>(timeout, 1h); }
  Duration timeSpentStarting() const override { return -passed; }
  void expectNoCrash() override {}
  uit::Evidence collectEvidence() override { return {}; }
  std::string scratchFolder() override { return {}; }
  std::string homeFolder() override { return {}; }

  Duration passed{};
  std::vector<uit::wire::Request> requests;
};

// Times are in hours, so the real time that a test takes is lost in the rounding.
struct TimedSession {
  static long inHours(Duration duration) { return std::chrono::round<std::chrono::hours>(duration).count(); }
  long hoursLeft() const { return inHours(session.timeLeft(session.now())); }

  SteppedDriver driver;
  uit::Session session{driver, {.stepTimeout = 10h, .testTimeout = 100h}};
};

}  // namespace

TEST_CASE_METHOD(TimedSession, "A wait has the step's time limit from when it began", "[deadlines]") {
  const uit::Session::Time since = session.now();
  driver.passed = 4h;
  CHECK(inHours(session.timeLeft(since)) == 6);
  CHECK(hoursLeft() == 10);
  driver.passed = 11h;
  CHECK(session.timeLeft(since) == Duration());
}

TEST_CASE_METHOD(TimedSession, "The earliest of the stated limits counts, until its statement ends", "[deadlines]") {
  session.openStep("outer");
  session.within(30h);
  CHECK(hoursLeft() == 30);
  driver.passed = 5h;
  session.openStep("longer");
  session.within(40h);
  CHECK(hoursLeft() == 25);
  session.openStep("shorter");
  session.within(2h);
  CHECK(hoursLeft() == 2);
  session.finishStep();
  CHECK(hoursLeft() == 25);
}

TEST_CASE_METHOD(TimedSession, "No limit reaches past the test's, and none is negative", "[deadlines]") {
  session.openStep("step");
  CHECK_THROWS_AS(session.within(-1s), uit::Failure);
  session.within(Duration::max());
  CHECK(hoursLeft() == 100);
  driver.passed = 100h;
  CHECK_THROWS_AS(session.finishStep(), uit::Failure);
  session.restartTestClock();
  CHECK(hoursLeft() == 10);
}

TEST_CASE_METHOD(TimedSession, "The time in which the app starts is not counted", "[deadlines]") {
  const uit::Session::Time since = session.now();
  driver.passed = -3h;
  CHECK(inHours(session.timeLeft(since)) == 13);
}

TEST_CASE_METHOD(TimedSession, "A check is asked once more when its time is up", "[deadlines]") {
  const uit::Session::Time since = session.now();
  const uit::Verdict verdict = session.await([&]() -> uit::Verdict {
    session.call("exists", {}, since);
    return false;
  });
  CHECK(!verdict);
  REQUIRE(driver.requests.size() == 11);
  CHECK(!driver.requests.front().isRetry);
  CHECK(driver.requests.back().isRetry);
  CHECK(driver.requests.back().timeout == Duration());
}
