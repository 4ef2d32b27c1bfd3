#include "common/system/pipe.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>

#include "common/system/linux/native.h"

namespace uit {

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw systemFailure("make a pipe");
  readingEnd_ = Handle(ends[0]);
  writingEnd_ = Handle(ends[1]);
}

std::string Pipe::takeWaiting() const {
  int waiting = 0;
  if (::ioctl(descriptorOf(readingEnd_), FIONREAD, &waiting) != 0 || waiting == 0) return {};
  std::string bytes(waiting, '\0');
  bytes.resize(std::max<ssize_t>(::read(descriptorOf(readingEnd_), bytes.data(), bytes.size()), 0));
  return bytes;
}

}  // namespace uit
