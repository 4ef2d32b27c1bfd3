#include "runtime/probe/platform/preload/probe_finder.h"

#include <dlfcn.h>

#include <climits>
#include <cstdio>
#include <cstring>

void* uitProbeFunction(const char* name) {
  static const char anchor = 0;
  Dl_info self{};
  const char* slash = dladdr(&anchor, &self) != 0 ? std::strrchr(self.dli_fname, '/') : nullptr;
  if (!slash) return nullptr;
  char path[PATH_MAX];
  std::snprintf(path, sizeof path, "%.*s/../libuit_probe_core.so", static_cast<int>(slash - self.dli_fname),
                self.dli_fname);
  void* probe = dlopen(path, RTLD_LAZY);
  return probe ? dlsym(probe, name) : nullptr;
}
