#include "runtime/probe/platform/app_clock.h"

#include "runtime/probe/platform/this_app.h"

namespace uit::probe {

AppClock* AppClock::find() {
  static const auto controls = UIT_PRELOADED(uitClock);
  // Never destroyed: as the app exits, it may start a timer, and other threads may be asleep in the clock.
  static AppClock* const only = controls ? make(*controls()) : nullptr;
  return only;
}

}  // namespace uit::probe
