// What must be in place before any of the app's code runs reaches it through its environment.
#pragma once

namespace uit::wire {

// The app starts frozen at this date, in nanoseconds since 1970.
inline constexpr const char* clockVariable = "UIT_FROZEN_AT";
// Encoded requests to hold threads.
inline constexpr const char* holdsVariable = "UIT_THREAD_HOLDS";
// The files of accessibility plugins, one on each line.
inline constexpr const char* adaptersVariable = "UIT_APP_ADAPTERS";
// The language that the app is to show, or `pseudo`.
inline constexpr const char* languageVariable = "UIT_APP_LANGUAGE";
// The family of the app's default font.
inline constexpr const char* fontVariable = "UIT_DEFAULT_FONT";
// Set if finite animations run to their end at once.
inline constexpr const char* skipAnimationsVariable = "UIT_SKIP_ANIMATIONS";

}  // namespace uit::wire
