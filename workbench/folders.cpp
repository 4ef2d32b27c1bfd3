#include "workbench/folders.h"

#include <filesystem>

#include "common/system/folders.h"

namespace uit::workbench {

const std::string& privateFolder() {
  static const std::string folder = userFolder("uit-agents", Lifetime::UntilRestart);
  return folder;
}

OwnFolder::OwnFolder() : path_(makePrivateFolder("work", privateFolder())) {}

OwnFolder::~OwnFolder() {
  std::error_code none;
  std::filesystem::remove_all(path_, none);
}

}  // namespace uit::workbench
