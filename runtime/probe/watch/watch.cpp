#include "runtime/probe/watch/watch.h"

#include <QCoreApplication>
#include <QTimer>

#include "runtime/probe/core/sightings.h"
#include "runtime/probe/core/verb_table.h"
#include "runtime/probe/steering/frozen_clock.h"
#include "runtime/probe/watch/due_timers.h"
#include "runtime/probe/watch/idle.h"
#include "runtime/probe/watch/logged_messages.h"

namespace uit::probe {
namespace {

Task<wire::Done> replyWhenIdle(Request& /*request*/, const wire::AwaitIdle& /*message*/) {
  co_await awaitIdle();
  co_return wire::Done();
}

Task<wire::Done> lookForOpenAlerts(Request& /*request*/, const wire::LookForOpenAlerts& /*message*/) {
  reportUnnamedAlerts();
  co_return wire::Done();
}

Task<wire::Done> beginNextTest(Request& /*request*/, const wire::BeginNextTest& /*message*/) {
  forgetWhatWasWatched();
  co_return wire::Done();
}

Task<wire::Done> leaveEventLoops(Request& /*request*/, const wire::LeaveEventLoops& /*message*/) {
  // A destructor may wait for a time to pass.
  if (isClockFrozen()) resumeClock();
  // It repeats, since an app may go from one loop into another, as from a login dialog to its main window.
  auto* const timer = new QTimer(qApp);
  QObject::connect(timer, &QTimer::timeout, [] { QCoreApplication::exit(0); });
  timer->start(0);
  co_return wire::Done();
}

}  // namespace

void startWatching() {
  watchTimers();
  watchLoggedMessages();
}

void forgetWhatWasWatched() {
  forgetSightings();
  forgetLoggedMessages();
}

void answerWatchMessages() {
  answerWith<replyWhenIdle>();
  answerWith<lookForOpenAlerts>();
  answerWith<beginNextTest>();
  answerWith<leaveEventLoops>();
}

}  // namespace uit::probe
