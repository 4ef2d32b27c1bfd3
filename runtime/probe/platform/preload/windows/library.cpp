// The preloaded library's start, and its way to the probe.
#include <cstdlib>
#include <filesystem>

#include "runtime/probe/platform/preload/app_time.h"
#include "runtime/probe/platform/preload/probe_finder.h"
#include "runtime/probe/platform/preload/qt_stand_ins.h"
#include "runtime/probe/platform/preload/windows/import_tables.h"
#include "runtime/probe/platform/preload/windows/thread_hooks.h"
#include "runtime/wire/wire.h"

using namespace uit;
using namespace uit::preload;

namespace {

HMODULE thisLibrary = nullptr;
DWORD firstThread = 0;

}  // namespace

// Tells the probe of each new QGuiApplication before that loads its plugins. This also loads the probe's core, which
// Windows would not find for the plugin.
UIT_STAND_IN(UIT_APPLICATION_INIT, initApplication, void(void*));

void initApplication(void* application) {
  qtsOwn<void(void*)>(UIT_APPLICATION_INIT)(application);
  if (!std::getenv(wire::socketVariable) && !std::getenv(wire::listeningVariable)) return;
  if (void* prepare = uitProbeFunction("uitPrepareApplication")) reinterpret_cast<void (*)()>(prepare)();
}

void* uitProbeFunction(const char* name) {
  const std::filesystem::path folder = std::filesystem::path(pathOfModule(thisLibrary)).parent_path().parent_path();
  return exportOf<void>(::LoadLibraryW((folder / L"libuit_probe_core.dll").c_str()), name);
}

bool uitIsFirstThread() { return ::GetCurrentThreadId() == firstThread; }

extern "C" BOOL WINAPI DllMain(HINSTANCE library, DWORD reason, void* /*reserved*/) {
  if (reason != DLL_PROCESS_ATTACH) return TRUE;
  thisLibrary = library;
  firstThread = ::GetCurrentThreadId();
  listClockStandIns();
  listTimerStandIns();
  listEventLoopStandIns();
  listProgramStandIns();
  listHomeStandIns();
  // The programs that a test runs beside the app have its home, but not its clock.
  if (std::getenv(wire::socketVariable)) freezeIfAsked();
  installStandIns();
  return TRUE;
}
