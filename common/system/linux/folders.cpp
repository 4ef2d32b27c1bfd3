#include "common/system/folders.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "common/system/linux/native.h"

namespace uit {

std::string temporaryRoot() {
  // A socket's path has at most 107 bytes, and apps put theirs in TMPDIR under long names.
  constexpr std::size_t longestRoot = 24;
  const char* variable = std::getenv("TMPDIR");
  const std::string named = variable != nullptr ? variable : "";
  const bool suits =
      named.starts_with('/') && named.size() <= longestRoot && named.find_first_of(" :;,") == std::string::npos;
  return suits ? named : "/tmp";
}

std::string makePrivateFolder(const std::string& name, const std::string& parent) {
  std::string path = parent + "/" + name + "-XXXXXX";
  if (::mkdtemp(path.data()) == nullptr) throw systemFailure("make a folder in " + parent);
  return path;
}

void makeFolder(const std::string& path) {
  if (::mkdir(path.c_str(), S_IRWXU) != 0) throw systemFailure("make " + path);
}

std::string listablePathTo(const std::string& folder, const std::string& link) {
  if (::symlink(folder.c_str(), link.c_str()) != 0) throw systemFailure("make " + link);
  return link;
}

std::string withoutColons(const std::string& path) { return path; }

std::string userFolder(const std::string& name, Lifetime lifetime) {
  std::string path =
      (lifetime == Lifetime::UntilRestart ? "/tmp/" : "/var/tmp/") + name + "-" + std::to_string(::geteuid());
  struct stat status {};
  if ((::mkdir(path.c_str(), S_IRWXU) != 0 && errno != EEXIST) || ::lstat(path.c_str(), &status) != 0)
    throw systemFailure("make " + path);
  if (!S_ISDIR(status.st_mode) || status.st_uid != ::geteuid() || (status.st_mode & (S_IRWXG | S_IRWXO)) != 0)
    throw Failure(Reason::AppError, path + " must be a folder that only you can enter");
  return path;
}

FolderLock::FolderLock(const std::string& folder) : folder_(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
  ::flock(descriptorOf(folder_), LOCK_EX);
}

}  // namespace uit
