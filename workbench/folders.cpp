#include "workbench/folders.h"

#include <filesystem>

#include "common/system/folders.h"
#include "common/system/removal.h"

namespace uit::workbench {

std::string folderOfTests(const Config& config) {
  const bool listsFolder = !config.tests.empty() && std::filesystem::is_directory(config.tests[0]);
  return listsFolder ? config.tests[0] : std::filesystem::current_path().generic_string();
}

const std::string& privateFolder() {
  static const std::string folder = userFolder("uit-agents", Lifetime::UntilRestart);
  return folder;
}

OwnFolder::OwnFolder() : path_(makePrivateFolder("work", privateFolder())) {}

OwnFolder::~OwnFolder() { removeFolder(path_); }

}  // namespace uit::workbench
