#include "runtime/probe/platform/this_app.h"

#include "runtime/probe/platform/preload/windows/qt_modules.h"
#include "runtime/probe/platform/preload/windows/thread_hooks.h"

namespace uit::probe {

bool isFirstThread() { return UIT_PRELOADED(uitIsFirstThread)(); }

void* findPreloaded(const char* function) {
  return exportOf<void>(::GetModuleHandleW(L"libuit_preload.dll"), function);
}

void* findInQt(const char* module, const char* symbol) { return exportOf<void>(preload::moduleOfQt(module), symbol); }

}  // namespace uit::probe
