#pragma once

#include <mutex>
#include <string>
#include <thread>

#include "runtime/driver/secrets.h"
#include "runtime/driver/system/descriptor.h"

namespace uit {

// A pipe for programs to write to. It is always being read, so no writer waits, and its memory is bounded: of a flood
// it keeps the start and the end.
class Output {
 public:
  Output();
  ~Output();

  int writingEnd() const { return writingEnd_.get(); }

  // All that was written before this call, or its start and its end around a line that says how much is left out.
  std::string text();
  // The same, fit to be shown or stored.
  std::string textWithout(const Secrets& secrets);
  std::size_t sizeWritten();
  void clear();

 private:
  void readUntilStopped();
  void readWhatIsWaiting();

  Descriptor readingEnd_;
  Descriptor writingEnd_;
  Descriptor stop_;
  std::mutex mutex_;
  std::string start_;
  std::string end_;
  std::size_t leftOut_ = 0;
  std::thread reader_;
};

}  // namespace uit
