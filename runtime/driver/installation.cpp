#include "runtime/driver/installation.h"

#include <dlfcn.h>

#include <cstdlib>
#include <filesystem>

namespace uit {

const std::string& supportFolder() {
  static const std::string folder = [] {
    Dl_info library{};
    ::dladdr("any address in this library", &library);
    return (std::filesystem::weakly_canonical(library.dli_fname).parent_path() / "uit").string();
  }();
  return folder;
}

std::string probeFolder() {
  const char* named = std::getenv("UIT_PROBE_DIR");
  return named != nullptr && *named != '\0' ? std::filesystem::absolute(named).string() : supportFolder();
}

}  // namespace uit
