#pragma once

#include <atomic>
#include <mutex>
#include <string>
#include <thread>

#include "common/system/pipe.h"
#include "runtime/driver/report_reader.h"
#include "runtime/driver/secrets.h"

namespace uit {

// A pipe for programs to write to. It is always being read, so no writer waits, and its memory is bounded: of a flood
// it keeps the start and the end.
class Output {
 public:
  Output();
  ~Output();

  const Handle& writingEnd() const { return pipe_.writingEnd(); }

  // All that was written before this call, or its start and its end around a line that says how much is left out.
  std::string text();
  // The same, fit to be shown or stored.
  std::string textWithout(const Secrets& secrets);
  std::size_t sizeWritten();
  bool isCut();
  // Of sanitizers and of Python, also from the part of a flood that is left out.
  std::vector<PrintedReport> reports();
  void forgetReports();
  void clear();

 private:
  void readUntilStopped();
  void readWhatIsWaiting();

  Pipe pipe_;
  Latch stop_;
  std::atomic<bool> stopped_ = false;
  std::mutex mutex_;
  std::string start_;
  std::string end_;
  std::size_t leftOut_ = 0;
  ReportReader reports_;
  std::thread reader_;
};

}  // namespace uit
