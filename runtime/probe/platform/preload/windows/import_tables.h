// A module calls a function of another through an entry of its import table. A stand-in takes that entry.
#pragma once

#include <initializer_list>

#include "common/system/windows/native.h"

namespace uit::preload {

// Whose calls a stand-in takes.
enum class Callers {
  // All but the libraries of Windows itself. The C library counts as the app's.
  App,
  // Those too, but for the innermost.
  AppAndShell,
  QtCore,
  QtGui,
};

struct StandIn {
  template <class Function>
  StandIn(const char* name, Function* standIn) : symbol(name), function(reinterpret_cast<void*>(standIn)) {}

  const char* symbol;
  void* function;
};

// Call these before installStandIns(). This library's own calls always reach the real functions.
void listStandIns(Callers callers, std::initializer_list<StandIn> standIns);
// In the modules that are loaded, and in each that is loaded later.
void installStandIns();

void listClockStandIns();
void listTimerStandIns();
void listEventLoopStandIns();
// PostMessageW(), after which the window's thread counts as being at work.
BOOL WINAPI postToEventLoop(HWND window, UINT message, WPARAM first, LPARAM second);
void listProgramStandIns();
// Also leads the registry to the home, if the program has one of uit's making.
void listHomeStandIns();

}  // namespace uit::preload
