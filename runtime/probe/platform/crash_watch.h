#pragma once

#include <string_view>

namespace uit::probe {

// As the app crashes, hands `send` the encoded CrashNotice, and then lets the app end as it would have. `send` runs in
// the crash's handler. A crash that the app or a sanitizer handles is left to it.
void watchForCrashes(void (*send)(std::string_view line));

}  // namespace uit::probe
