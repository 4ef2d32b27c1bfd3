// What must be in place before any of the app's code runs reaches it through its environment.
#pragma once

namespace uit::wire {

// The app starts frozen at this date, in nanoseconds since 1970.
inline constexpr const char* clockVariable = "UIT_FROZEN_AT";
// Encoded requests to hold threads.
inline constexpr const char* holdsVariable = "UIT_THREAD_HOLDS";

}  // namespace uit::wire
