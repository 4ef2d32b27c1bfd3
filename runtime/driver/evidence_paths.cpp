#include "runtime/driver/evidence_paths.h"

#include <filesystem>

#include "common/system/folders.h"

namespace uit {

std::string EvidencePaths::pathOf(const std::string& name, const char* extension, const Settings& settings) {
  if (folder_.empty()) {
    const std::string& named = settings.evidenceFolder;
    folder_ = named.empty() ? makePrivateFolder("uit-evidence") : std::filesystem::absolute(named).generic_string();
  }
  std::filesystem::create_directories(folder_);
  return folder_ + "/" + name + (failures_ > 1 ? "-" + std::to_string(failures_) : "") + extension;
}

}  // namespace uit
