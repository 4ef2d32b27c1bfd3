// An X server that only one test at a time uses. It ends with this process, even if that is killed.
#pragma once

#include <memory>
#include <optional>

#include "common/system/pipe.h"
#include "common/system/process.h"

namespace uit {

class PrivateDisplay {
 public:
  // One that no other test has. It is kept for the next test once the last pointer to it is gone. Throws an APP_ERROR.
  static std::shared_ptr<PrivateDisplay> borrow();

  PrivateDisplay(const PrivateDisplay&) = delete;
  ~PrivateDisplay();

  // Makes a program show on it, and draw with Mesa's software OpenGL.
  void applyTo(Environment& environment) const;

 private:
  PrivateDisplay();
  void start();
  bool isRunning();
  std::string authorityFile() const { return folder_ + "/Xauthority"; }

  std::string folder_;
  std::string number_;
  Pipe output_;
  Pipe errors_;
  std::optional<ProcessTree> server_;
};

}  // namespace uit
