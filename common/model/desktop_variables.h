// `input` and `tray` of uit.toml reach the app through its environment, since it may ask for them as it starts.
#pragma once

namespace uit {

// Each is on if it is 1.
inline constexpr const char* touchVariable = "UIT_TOUCH";
inline constexpr const char* trayVariable = "UIT_TRAY";

}  // namespace uit
