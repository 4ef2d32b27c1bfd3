#pragma once

#include <string>

#include "common/system/waiting.h"

namespace uit {

// Carries what programs print to this process.
class Pipe {
 public:
  // Throws an APP_ERROR if the system has none to give.
  Pipe();

  const Handle& writingEnd() const { return writingEnd_; }
  Waitable readable() const { return {readingEnd_.native()}; }
  // All that was written before this call, and not yet taken. Never waits.
  std::string takeWaiting() const;

 private:
  Handle readingEnd_;
  Handle writingEnd_;
};

}  // namespace uit
