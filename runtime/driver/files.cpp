#include "runtime/driver/files.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <filesystem>

#include "runtime/driver/system/descriptor.h"
#include "runtime/driver/waiting.h"

namespace uit {
namespace {

bool writeWhole(int file, std::string_view content) {
  while (!content.empty()) {
    const ssize_t written = ::write(file, content.data(), content.size());
    if (written < 0) return false;
    content.remove_prefix(written);
  }
  return true;
}

}  // namespace

std::string contentsOfFile(const std::string& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status {};
  if (!file || ::fstat(file.get(), &status) != 0) throw systemFailure("read " + path, Reason::BadInput);
  if (!S_ISREG(status.st_mode)) {
    throw Failure(Reason::BadInput,
                  path + (S_ISDIR(status.st_mode) ? " is a folder, not a file" : " is not a regular file"));
  }
  std::string content;
  content.reserve(status.st_size);
  std::array<char, 65536> chunk;
  while (const ssize_t size = ::read(file.get(), chunk.data(), chunk.size())) {
    if (size < 0) throw systemFailure("read " + path, Reason::BadInput);
    content.append(chunk.data(), size);
  }
  return content;
}

void replaceFile(const std::string& path, std::string_view content) {
  namespace fs = std::filesystem;
  std::error_code error;
  struct stat old {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {  // Such as /dev/stdout, which must stay what it is.
    const Descriptor device(::open(path.c_str(), O_WRONLY | O_CLOEXEC | O_APPEND));
    if (!device || !writeWhole(device.get(), content)) throw systemFailure("write " + path, Reason::BadInput);
    return;
  }
  const fs::path target = fs::weakly_canonical(fs::absolute(path, error), error);
  if (!error) fs::create_directories(target.parent_path(), error);
  if (error) throw Failure(Reason::BadInput, "cannot write " + path + ": " + error.message());

  const std::string draft = target.parent_path() / (".uit-" + std::to_string(::gettid()));
  const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666));
  if (file && exists) ::fchmod(file.get(), old.st_mode);
  if (file && writeWhole(file.get(), content) && ::rename(draft.c_str(), target.c_str()) == 0) return;
  const int cause = errno;
  ::unlink(draft.c_str());
  errno = cause;
  throw systemFailure("write " + path, Reason::BadInput);
}

}  // namespace uit
