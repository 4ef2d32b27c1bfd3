#include "common/system/windows/pipe_ends.h"

namespace uit {
namespace {

constexpr DWORD pipeCapacity = 256 << 10;

bool finish(HANDLE pipe, OVERLAPPED& operation, DWORD& size) {
  return ::GetOverlappedResult(pipe, &operation, &size, TRUE) != 0;
}

void abandon(HANDLE pipe, OVERLAPPED& operation) {
  ::CancelIoEx(pipe, &operation);
  ::WaitForSingleObject(operation.hEvent, INFINITE);
}

// A call that has failed at once has reset the event, and nothing else would set it.
bool hasBegun(BOOL result, const OVERLAPPED& operation) {
  if (result || ::GetLastError() == ERROR_IO_PENDING) return true;
  ::SetEvent(operation.hEvent);
  return false;
}

}  // namespace

PipeReader::PipeReader(HANDLE pipe) : pipe_(pipe) { watch(); }

PipeReader::~PipeReader() { abandon(pipe_, watch_); }

void PipeReader::watch() {
  static char unused = 0;
  watch_ = {};
  watch_.hEvent = handleOf(arrival_);
  hasBegun(::ReadFile(pipe_, &unused, 0, nullptr, &watch_), watch_);
}

bool PipeReader::isReadable() const {
  DWORD waiting = 0;
  return !::PeekNamedPipe(pipe_, nullptr, 0, nullptr, &waiting, nullptr) || waiting > 0;
}

Received PipeReader::take(std::string& bytes) {
  DWORD waiting = 0;
  if (!::PeekNamedPipe(pipe_, nullptr, 0, nullptr, &waiting, nullptr)) return Received::End;
  if (waiting == 0) {
    // Windows also ends the watch when the thread that began it has ended.
    if (isSignalled(signal())) watch();
    return Received::NothingYet;
  }
  ::WaitForSingleObject(signal(), INFINITE);
  const std::size_t before = bytes.size();
  bytes.resize(before + waiting);
  OVERLAPPED read{};
  read.hEvent = handleOf(readDone_);
  DWORD size = 0;
  if (hasBegun(::ReadFile(pipe_, &bytes[before], waiting, nullptr, &read), read)) finish(pipe_, read, size);
  bytes.resize(before + size);
  watch();
  return size > 0 ? Received::Bytes : Received::End;
}

PipeWriter::PipeWriter(HANDLE pipe) : pipe_(pipe) {
  write_.hEvent = handleOf(done_);
  ::SetEvent(write_.hEvent);
}

PipeWriter::~PipeWriter() { abandon(pipe_, write_); }

std::size_t PipeWriter::give(std::string_view bytes) {
  if (bytes.empty() || !isSignalled(signal())) return 0;
  const auto size = static_cast<DWORD>(bytes.copy(buffer_.data(), buffer_.size()));
  return hasBegun(::WriteFile(pipe_, buffer_.data(), size, nullptr, &write_), write_) ? size : 0;
}

std::wstring newPipeName() { return wide(R"(\\.\pipe\uit-)" + randomName()); }

Handle makePipe(const std::wstring& name, DWORD direction) {
  return own(::CreateNamedPipeW(name.c_str(), direction | FILE_FLAG_OVERLAPPED, PIPE_REJECT_REMOTE_CLIENTS,
                                PIPE_UNLIMITED_INSTANCES, pipeCapacity, pipeCapacity, 0, nullptr));
}

Handle makePipeToProgram(DWORD direction, Handle& programsEnd) {
  const std::wstring name = newPipeName();
  Handle pipe = makePipe(name, direction);
  const DWORD access =
      direction == PIPE_ACCESS_INBOUND ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ | FILE_WRITE_ATTRIBUTES;
  if (pipe) programsEnd = own(::CreateFileW(name.c_str(), access, 0, nullptr, OPEN_EXISTING, 0, nullptr));
  if (!pipe || !programsEnd) throw systemFailure("make a pipe");
  return pipe;
}

}  // namespace uit
