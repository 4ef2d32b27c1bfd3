#include "common/system/spool.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

#include "common/system/linux/native.h"

namespace uit {
namespace {

Handle openNamelessFile() {
  std::FILE* stream = std::tmpfile();
  if (!stream) return Handle();
  Handle file(::fcntl(::fileno(stream), F_DUPFD_CLOEXEC, 0));
  std::fclose(stream);
  return file;
}

}  // namespace

std::uint64_t Spool::append(std::string_view text) {
  if (!file_) file_ = openNamelessFile();
  if (!file_ || ::lseek(descriptorOf(file_), size_, SEEK_SET) < 0 || !writeWhole(file_, text))
    throw systemFailure("keep " + content_ + " in " P_tmpdir);
  return std::exchange(size_, size_ + text.size());
}

std::string Spool::read(std::uint64_t offset, std::size_t size) const {
  std::string text(size, '\0');
  if (::pread(descriptorOf(file_), text.data(), size, offset) != std::ssize(text))
    throw systemFailure("read " + content_ + " back from " P_tmpdir);
  return text;
}

}  // namespace uit
