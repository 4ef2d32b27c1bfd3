#include <dlfcn.h>

#include "runtime/probe/platform/preload/qt_stand_ins.h"

void* uit::preload::findQtsOwn(const char* symbol) {
  void* address = dlsym(RTLD_NEXT, symbol);
  // Python loads Qt where RTLD_NEXT does not look.
  const char* const libraries[] = {"libQt6Gui.so.6", "libQt6Widgets.so.6", "libQt5Gui.so.5", "libQt5Widgets.so.5"};
  for (const char* name : libraries) {
    void* library = address ? nullptr : dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
    if (library) address = dlsym(library, symbol);
  }
  return address;
}
