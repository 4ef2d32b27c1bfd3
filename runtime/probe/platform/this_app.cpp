#include "runtime/probe/platform/this_app.h"

#include <dlfcn.h>
#include <unistd.h>

namespace uit::probe {

bool isFirstThread() { return ::gettid() == ::getpid(); }

void* findPreloaded(const char* function) { return ::dlsym(RTLD_DEFAULT, function); }

}  // namespace uit::probe
