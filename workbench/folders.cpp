#include "workbench/folders.h"

#include <sys/stat.h>
#include <unistd.h>

#include "compiler/project/files.h"
#include "runtime/driver/waiting.h"

namespace uit::workbench {

const std::string& privateFolder() {
  static const std::string folder = [] {
    std::string path = "/tmp/uit-agents-" + std::to_string(::geteuid());
    struct stat status {};
    if ((::mkdir(path.c_str(), 0700) != 0 && errno != EEXIST) || ::lstat(path.c_str(), &status) != 0)
      throw systemFailure("make " + path);
    if (!S_ISDIR(status.st_mode) || status.st_uid != ::geteuid() || (status.st_mode & 077) != 0)
      throw Refusal(path + " must be a folder that only you can enter");
    return path;
  }();
  return folder;
}

OwnFolder::OwnFolder() : path_(privateFolder() + "/XXXXXX") {
  if (::mkdtemp(path_.data()) == nullptr) throw systemFailure("make " + path_);
}

OwnFolder::~OwnFolder() {
  std::error_code none;
  std::filesystem::remove_all(path_, none);
}

}  // namespace uit::workbench
