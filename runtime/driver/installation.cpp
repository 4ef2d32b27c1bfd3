#include "runtime/driver/installation.h"

#include <cstdlib>
#include <filesystem>

#include "common/system/shared_library.h"

namespace uit {

const std::string& supportFolder() {
  static const std::string folder =
      std::filesystem::path(SharedLibrary::pathOfOwner("any address in this library")).replace_filename("uit");
  return folder;
}

std::string probeFolder() {
  const char* named = std::getenv("UIT_PROBE_DIR");
  return named != nullptr && *named != '\0' ? std::filesystem::absolute(named).string() : supportFolder();
}

}  // namespace uit
