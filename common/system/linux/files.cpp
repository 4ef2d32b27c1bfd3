#include "common/system/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <thread>
#include <tuple>

#include "common/system/clock.h"
#include "common/system/linux/native.h"

namespace uit {
namespace {

// Opening a named pipe waits for a reader, and nothing could end that wait. The handle is closed if this fails.
Handle openDeviceOrPipe(const std::string& path) {
  using namespace std::chrono_literals;
  for (const Deadline deadline = deadlineIn(10s); !hasPassed(deadline); std::this_thread::sleep_for(1ms)) {
    Handle file(::open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NONBLOCK));
    if (file) ::fcntl(descriptorOf(file), F_SETFL, O_APPEND);
    if (file || errno != ENXIO) return file;
  }
  throw Failure(Reason::BadInput, "cannot write " + path + ": nothing reads from it");
}

}  // namespace

std::string contentsOfFile(const std::string& path) {
  const Handle file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status {};
  if (!file || ::fstat(descriptorOf(file), &status) != 0) throw systemFailure("read " + path, Reason::BadInput);
  if (!S_ISREG(status.st_mode)) {
    throw Failure(Reason::BadInput,
                  path + (S_ISDIR(status.st_mode) ? " is a folder, not a file" : " is not a regular file"));
  }
  std::string content;
  content.reserve(status.st_size);
  if (!readWhole(file, content)) throw systemFailure("read " + path, Reason::BadInput);
  return content;
}

FileDraft::FileDraft(std::string path) : path_(std::move(path)) {
  namespace fs = std::filesystem;
  struct stat old {};
  const bool exists = ::stat(path_.c_str(), &old) == 0;
  // These must stay what they are. Standard output may be a file that already holds the run's own lines.
  if (path_ == "/dev/stdout" || (exists && !S_ISREG(old.st_mode))) {
    file_ = path_ == "/dev/stdout" ? Handle(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)) : openDeviceOrPipe(path_);
    if (!file_) throw systemFailure("write " + path_, Reason::BadInput);
    return;
  }
  std::error_code error;
  const fs::path target = fs::weakly_canonical(fs::absolute(path_, error), error);
  if (!error) fs::create_directories(target.parent_path(), error);
  if (error) throw Failure(Reason::BadInput, "cannot write " + path_ + ": " + error.message());
  target_ = target;
  draft_ = target.parent_path() / (".uit-" + std::to_string(::gettid()));
  file_ = Handle(::open(draft_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666));
  if (!file_) throw systemFailure("write " + path_, Reason::BadInput);
  if (!exists) return;
  // Only root can give a file away. rewriteFile() is for a file whose owner must stay.
  std::ignore = ::fchown(descriptorOf(file_), old.st_uid, old.st_gid);
  ::fchmod(descriptorOf(file_), old.st_mode);
}

FileDraft::~FileDraft() {
  if (!draft_.empty()) ::unlink(draft_.c_str());
}

void FileDraft::append(std::string_view text) {
  if (!writeWhole(file_, text)) throw systemFailure("write " + path_, Reason::BadInput);
}

void FileDraft::publish() {
  if (!draft_.empty() && ::rename(draft_.c_str(), target_.c_str()) != 0)
    throw systemFailure("write " + path_, Reason::BadInput);
  draft_.clear();
}

}  // namespace uit
