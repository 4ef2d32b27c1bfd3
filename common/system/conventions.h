// How this system names and lists things.
#pragma once

#include <string>

namespace uit {

#ifdef _WIN32
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif

inline constexpr char pathListSeparator = onWindows ? ';' : ':';
inline constexpr const char* librarySuffix = onWindows ? ".dll" : ".so";
// The libraries in this list are loaded into a program before its own code runs. On Windows, uit itself does that.
inline constexpr const char* preloadVariable = onWindows ? "UIT_PRELOAD" : "LD_PRELOAD";

// What the file of one of Qt's libraries or plugins starts with, such as "libQt6Gui".
inline std::string qtFileName(const std::string& name) { return onWindows ? name : "lib" + name; }

}  // namespace uit
