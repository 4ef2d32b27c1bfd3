#include "runtime/probe/platform/this_app.h"

#include <dlfcn.h>
#include <unistd.h>

#include <string>

namespace uit::probe {

bool isFirstThread() { return ::gettid() == ::getpid(); }

void* findPreloaded(const char* function) { return ::dlsym(RTLD_DEFAULT, function); }

void* findInQt(const char* module, const char* symbol) {
  // Python loads Qt where a search of the whole process does not look.
  void* library = ::dlopen((std::string("libQt6") + module + ".so.6").c_str(), RTLD_LAZY | RTLD_NOLOAD);
  return library ? ::dlsym(library, symbol) : nullptr;
}

}  // namespace uit::probe
