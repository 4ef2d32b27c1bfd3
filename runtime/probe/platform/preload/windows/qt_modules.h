#pragma once

#include "common/system/windows/native.h"

namespace uit::preload {

// A module of Qt such as "Gui", in a release or a debug build. Null if the app has not loaded it.
inline HMODULE moduleOfQt(const std::string& name) {
  HMODULE release = ::GetModuleHandleW(wide("Qt6" + name + ".dll").c_str());
  return release ? release : ::GetModuleHandleW(wide("Qt6" + name + "d.dll").c_str());
}

}  // namespace uit::preload
