#include "common/system/rewriting.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <tuple>

#include "common/system/files.h"
#include "common/system/linux/native.h"

namespace uit {
namespace {

// Whether a new file that is renamed over this one would be the same in all but its content.
bool canBeReplaced(const std::string& path, const struct statx& file) {
  const bool keepsOwner = ::geteuid() == 0 || (file.stx_uid == ::geteuid() && file.stx_gid == ::getegid());
  std::error_code error;
  const std::filesystem::path folder = std::filesystem::canonical(path, error).parent_path();
  return keepsOwner && file.stx_nlink == 1 && (file.stx_attributes & STATX_ATTR_MOUNT_ROOT) == 0 &&
         ::listxattr(path.c_str(), nullptr, 0) <= 0 && ::access(folder.c_str(), W_OK) == 0;
}

// The part that needs more room is written first, so that running out of room changes nothing.
bool overwrite(const Handle& file, std::size_t oldSize, std::string_view content) {
  const int descriptor = descriptorOf(file);
  const auto oldEnd = static_cast<off_t>(oldSize);
  if (content.size() > oldSize &&
      (::lseek(descriptor, oldEnd, SEEK_SET) < 0 || !writeWhole(file, content.substr(oldSize)))) {
    const int cause = errno;
    std::ignore = ::ftruncate(descriptor, oldEnd);
    errno = cause;
    return false;
  }
  return ::lseek(descriptor, 0, SEEK_SET) == 0 && writeWhole(file, content.substr(0, oldSize)) &&
         ::ftruncate(descriptor, static_cast<off_t>(content.size())) == 0;
}

}  // namespace

void rewriteFile(const std::string& path, std::string_view content) {
  struct statx status {};
  if (::statx(AT_FDCWD, path.c_str(), 0, STATX_BASIC_STATS, &status) != 0 || !S_ISREG(status.stx_mode))
    return replaceFile(path, content);
  if ((status.stx_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0)
    throw Failure(Reason::BadInput, "cannot write " + path + ": it is read-only");
  const Handle file(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
  if (file && canBeReplaced(path, status)) return replaceFile(path, content);
  if (!file || !overwrite(file, status.stx_size, content)) throw systemFailure("write " + path, Reason::BadInput);
}

}  // namespace uit
