// Tells the probe of each new QGuiApplication before that loads its plugins. Qt then finds the probe also if the app
// has replaced its plugin path, or is a program that the app has started.
#include <dlfcn.h>

#include <cstring>

#include "runtime/probe/platform/preload/probe_finder.h"
#include "runtime/probe/platform/preload/qt_stand_ins.h"

UIT_STAND_IN(UIT_APPLICATION_INIT, initApplication, void(void*));

void initApplication(void* application) {
  // Only the caller's own libraries are sure to have the right Qt: Python loads it where RTLD_NEXT does not look.
  Dl_info caller{};
  void* library =
      dladdr(__builtin_return_address(0), &caller) != 0 ? dlopen(caller.dli_fname, RTLD_LAZY | RTLD_NOLOAD) : nullptr;
  void* qtsOwn = library ? dlsym(library, UIT_APPLICATION_INIT) : nullptr;
  if (!qtsOwn || qtsOwn == reinterpret_cast<void*>(initApplication)) qtsOwn = dlsym(RTLD_NEXT, UIT_APPLICATION_INIT);
  reinterpret_cast<void (*)(void*)>(qtsOwn)(application);

  if (!library || !std::strstr(caller.dli_fname, "libQt6Gui")) return;
  if (void* prepare = uitProbeFunction("uitPrepareApplication")) reinterpret_cast<void (*)()>(prepare)();
}
