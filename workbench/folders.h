#pragma once

#include <string>

namespace uit::workbench {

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
