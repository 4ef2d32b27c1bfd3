// An event loop and a blocking wait such as QProcess::waitForFinished() both call poll(). The loop is known by the
// eventfd through which other threads wake it.
#include <dlfcn.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "runtime/probe/platform/preload/linux/clocks.h"

namespace uit::preload {
namespace {

struct KnownLoop {
  const void* caller;
  int wakeUp;
};
thread_local KnownLoop knownLoop;

bool isEventDescriptor(int descriptor) {
  char path[32];
  char target[32] = {};
  std::snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
  const int error = errno;
  const bool isEvent =
      readlink(path, target, sizeof target - 1) > 0 && std::strcmp(target, "anon_inode:[eventfd]") == 0;
  errno = error;
  return isEvent;
}

bool isInQtOrGlib(const void* address) {
  Dl_info library{};
  return dladdr(address, &library) != 0 &&
         (std::strstr(library.dli_fname, "libQt") || std::strstr(library.dli_fname, "libglib-"));
}

}  // namespace

bool isEventLoop(const pollfd* descriptors, nfds_t count, const void* caller) {
  for (nfds_t i = 0; i < count; ++i) {
    if (caller == knownLoop.caller && descriptors[i].fd == knownLoop.wakeUp) return true;
  }
  for (nfds_t i = 0; i < count; ++i) {
    if (!isEventDescriptor(descriptors[i].fd)) continue;
    if (!isInQtOrGlib(caller)) return false;
    knownLoop = {caller, descriptors[i].fd};
    return true;
  }
  return false;
}

}  // namespace uit::preload
