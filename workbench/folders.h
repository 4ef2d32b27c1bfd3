// The folders that a workbench and the shell work in.
#pragma once

#include <string>

#include "compiler/project/config.h"

namespace uit::workbench {

// Where a test that has no file yet is taken to be: the first of the config's `tests` if that is a folder, and else the
// working folder.
std::string folderOfTests(const Config& config);

// A folder that only this user can enter. It does not depend on the environment, which an agent's host may trim.
const std::string& privateFolder();

// A new folder in that one, removed with this object.
class OwnFolder {
 public:
  OwnFolder();
  OwnFolder(const OwnFolder&) = delete;
  ~OwnFolder();

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace uit::workbench
