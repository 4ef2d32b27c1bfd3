#include "runtime/driver/start_watch.h"

#include "tests/units/catch.h"

namespace {

using namespace std::chrono_literals;
using uit::Loaded;

struct Start {
  Loaded loaded = Loaded::NoQt;
  std::size_t processes = 1;
  // The app uses the processor until then.
  uit::Duration worksFor{};
  uit::Duration timeout = 9s;
};

struct Surrender {
  long milliseconds = 0;
  std::string message;
};

Surrender watchUntilItGivesUp(const Start& start) {
  const uit::Deadline began{};
  uit::StartWatch watch(start.timeout, began);
  std::vector<uit::ProcessState> processes(start.processes);
  for (;;) {
    const uit::Deadline now = watch.nextLook();
    if (now - began <= start.worksFor) ++processes.back().processorTicks;
    try {
      watch.look(processes, start.loaded, now);
    } catch (const uit::Failure& failure) {
      return {(now - began) / 1ms, failure.message};
    }
  }
}

long patienceWith(const Start& start) { return watchUntilItGivesUp(start).milliseconds; }

}  // namespace

TEST_CASE("An idle program that cannot become the app gets a third of the time limit", "[start_watch]") {
  CHECK(patienceWith({.loaded = Loaded::NoQt}) == 3000);
  CHECK(patienceWith({.loaded = Loaded::Qt6Core}) == 3000);
  CHECK(patienceWith({.loaded = Loaded::Platform, .processes = 2}) == 3000);
  CHECK(patienceWith({.worksFor = 2s}) == 5000);
  CHECK(patienceWith({.timeout = 1ms}) == 1000);
}

TEST_CASE("An idle launcher or Qt app gets the whole time limit", "[start_watch]") {
  CHECK(patienceWith({.processes = 2}) == 9000);
  CHECK(patienceWith({.loaded = Loaded::Qt6Gui}) == 9000);
  CHECK(patienceWith({.loaded = Loaded::Probe}) == 9000);
}

TEST_CASE("A busy Qt app gets a minute, and another busy program ten seconds", "[start_watch]") {
  CHECK(patienceWith({.loaded = Loaded::Probe, .worksFor = 1h}) == 60000);
  CHECK(patienceWith({.loaded = Loaded::NoQt, .worksFor = 1h}) == 10000);
  CHECK(patienceWith({.loaded = Loaded::NoQt, .worksFor = 1h, .timeout = 2min}) == 120000);
}

TEST_CASE("A Qt 5 app is refused at the first look", "[start_watch]") {
  const Surrender surrender = watchUntilItGivesUp({.loaded = Loaded::Qt5, .worksFor = 1h});
  CHECK(surrender.milliseconds == 250);
  CHECK(surrender.message == "the app never loaded the probe: it uses Qt 5");
}

TEST_CASE("The libraries tell how far an app has come", "[start_watch]") {
  using Files = std::set<std::string>;
  CHECK(uit::furthestLoaded(Files{"/lib/libc.so.6"}) == Loaded::NoQt);
  CHECK(uit::furthestLoaded(Files{"/lib/libQt6Core.so.6", "/lib/libQt6Gui.so.6"}) == Loaded::Qt6Gui);
  CHECK(uit::furthestLoaded(Files{"/a/platforms/libqxcb.so", "/lib/libQt5Gui.so.5"}) == Loaded::Qt5);
  CHECK(uit::furthestLoaded(Files{"/a/platforms/libqxcb.so", "/lib/libQt6Gui.so.6"}) == Loaded::Platform);
}
