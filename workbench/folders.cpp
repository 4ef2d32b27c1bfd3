#include "workbench/folders.h"

#include "common/system/folders.h"
#include "common/system/removal.h"

namespace uit::workbench {

const std::string& privateFolder() {
  static const std::string folder = userFolder("uit-agents", Lifetime::UntilRestart);
  return folder;
}

OwnFolder::OwnFolder() : path_(makePrivateFolder("work", privateFolder())) {}

OwnFolder::~OwnFolder() { removeFolder(path_); }

}  // namespace uit::workbench
