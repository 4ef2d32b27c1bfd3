// A process may destroy its QGuiApplication and make another. Event filters, timers and notifiers end with the first.
#pragma once

namespace uit::probe {

// How many applications the probe has been loaded into in this process.
int applicationCount();
void noteNewApplication();

// The one object that this lambda makes for the present application. It is never destroyed, because the app may exit
// from inside any call.
template <class Make>
auto& onePerApplication(Make make) {
  static decltype(make()) only = nullptr;
  static int madeFor = 0;
  if (!only || madeFor != applicationCount()) {
    only = make();
    madeFor = applicationCount();
  }
  return *only;
}

}  // namespace uit::probe
