// The two directions of a pipe that was opened for overlapped use. Neither owns the pipe, which must outlive it.
#pragma once

#include <array>

#include "common/system/channel.h"
#include "common/system/windows/native.h"

namespace uit {

// What has arrived stays in the pipe until it is taken. A read of no bytes is always under way, and sets the signal.
class PipeReader {
 public:
  explicit PipeReader(HANDLE pipe);
  PipeReader(const PipeReader&) = delete;
  ~PipeReader();

  // Set while there is something to take, or the other end has closed.
  HANDLE signal() const { return watch_.hEvent; }
  bool isReadable() const;
  // Appends all that has arrived. Never waits.
  Received take(std::string& bytes);

 private:
  void watch();

  HANDLE pipe_;
  Handle arrival_ = makeEvent();
  Handle readDone_ = makeEvent();
  OVERLAPPED watch_{};
};

// One write at a time is under way, from a buffer of its own. It allocates nothing after its construction.
class PipeWriter {
 public:
  explicit PipeWriter(HANDLE pipe);
  PipeWriter(const PipeWriter&) = delete;
  ~PipeWriter();

  // Set while no write is under way.
  HANDLE signal() const { return write_.hEvent; }
  // Gives the number of bytes taken: none while the last write is under way, or if the other end has closed.
  std::size_t give(std::string_view bytes);

 private:
  HANDLE pipe_;
  Handle done_ = makeEvent();
  OVERLAPPED write_{};
  std::array<char, 65536> buffer_;
};

std::wstring newPipeName();
// Makes a pipe that only this user can write to, for overlapped use. Closed if that fails.
Handle makePipe(const std::wstring& name, DWORD direction);
// The same, with an end for a program, which uses it in the ordinary way. Throws an APP_ERROR.
Handle makePipeToProgram(DWORD direction, Handle& programsEnd);

}  // namespace uit
