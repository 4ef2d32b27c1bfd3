// The one-shot timers of the GUI thread that are about to fire.
#pragma once

#include <set>
#include <string>

namespace uit::probe {

// To be called before the app starts a timer, since Qt can list an object's timers but not the objects that have some.
void watchTimers();

// Those due within 100 ms, each named by its class and its interval.
std::set<std::string> oneShotTimersDueSoon();

}  // namespace uit::probe
