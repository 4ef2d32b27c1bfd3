#include <fcntl.h>
#include <io.h>

#include <array>
#include <cstring>
#include <thread>

#include "common/system/channel.h"
#include "common/system/standard_output.h"
#include "common/system/this_process.h"
#include "common/system/windows/native.h"

namespace uit {
namespace {

// A console, a file and an inherited pipe cannot all be waited for. So a thread reads, one piece ahead of the program.
class InputReader {
 public:
  static InputReader& instance() {
    // Never destroyed: the thread may be in a read as the program ends.
    static auto* const only = new InputReader;
    return *only;
  }

  Waitable waitable() const { return {filled_.native()}; }

  Received take(LineBuffer& buffer) {
    ::WaitForSingleObject(handleOf(filled_), INFINITE);
    if (piece_.empty()) return Received::End;
    buffer.append(piece_);
    ::ResetEvent(handleOf(filled_));
    ::SetEvent(handleOf(taken_));
    return Received::Bytes;
  }

 private:
  InputReader() {
    std::thread([this] {
      do {
        ::ResetEvent(handleOf(taken_));
        piece_ = readPiece();
      } while (::SignalObjectAndWait(handleOf(filled_), handleOf(taken_), INFINITE, FALSE) == WAIT_OBJECT_0);
    }).detach();
  }

  // Empty at the end of the input.
  static std::string readPiece() {
    HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE);
    DWORD size = 0;
    if (isTerminal(stdin)) {
      constexpr wchar_t controlZ = 26;
      std::array<wchar_t, 8192> typed{};
      ::ReadConsoleW(input, typed.data(), static_cast<DWORD>(typed.size()), &size, nullptr);
      return typed[0] == controlZ ? "" : narrow({typed.data(), size});
    }
    std::string bytes(65536, '\0');
    ::ReadFile(input, bytes.data(), static_cast<DWORD>(bytes.size()), &size, nullptr);
    bytes.resize(size);
    return bytes;
  }

  Handle filled_ = makeEvent();
  Handle taken_ = makeEvent();
  std::string piece_;
};

HANDLE handleOfStream(std::FILE* stream) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number.
  return reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stream)));
}

}  // namespace

void prepareStandardStreams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) ::_setmode(::_fileno(stream), _O_BINARY);
  for (std::FILE* stream : {stdout, stderr}) {
    if (DWORD mode = 0; ::GetConsoleMode(handleOfStream(stream), &mode))
      ::SetConsoleMode(handleOfStream(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  // The console outlives this program, and the next may expect its old code page.
  static const UINT codePage = ::GetConsoleOutputCP();
  ::SetConsoleOutputCP(CP_UTF8);
  std::atexit([] {
    std::fflush(nullptr);
    ::SetConsoleOutputCP(codePage);
  });
}

bool isTerminal(std::FILE* stream) {
  DWORD mode = 0;
  return ::GetConsoleMode(handleOfStream(stream), &mode) != 0;
}

Waitable standardInput() { return InputReader::instance().waitable(); }

Received readStandardInput(LineBuffer& buffer) { return InputReader::instance().take(buffer); }

std::FILE* takeOverStandardOutput() {
  const int copy = ::_dup(::_fileno(stdout));
  std::FILE* stream = copy < 0 ? nullptr : ::_fdopen(copy, "wb");
  if (!stream) throw Failure(Reason::AppError, std::string("cannot use standard output: ") + std::strerror(errno));
  ::_dup2(::_fileno(stderr), ::_fileno(stdout));
  return stream;
}

}  // namespace uit
