#include "common/system/removal.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/ipc.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <string_view>

namespace uit {
namespace {

// QSharedMemory and QSystemSemaphore outlive a killed app, under a key made of their file's inode number. The file
// system hands that number out again, so a later test's single-instance app would think it is already running.
void releaseQtIpc(const std::string& keyFile) {
  const key_t key = ::ftok(keyFile.c_str(), 'Q');
  if (key == -1) return;
  shmid_ds memory{};
  if (const int id = ::shmget(key, 0, 0); id >= 0 && ::shmctl(id, IPC_STAT, &memory) == 0 && memory.shm_nattch == 0) {
    ::shmctl(id, IPC_RMID, nullptr);
  }
  if (const int id = ::semget(key, 0, 0); id >= 0) ::semctl(id, 0, IPC_RMID);
}

void removeEntries(const std::string& folder) {
  ::chmod(folder.c_str(), S_IRWXU);
  DIR* entries = ::opendir(folder.c_str());
  if (entries == nullptr) return;
  while (const dirent* entry = ::readdir(entries)) {
    const std::string_view name = entry->d_name;
    if (name == "." || name == "..") continue;
    const std::string path = folder + "/" + entry->d_name;
    if (name.starts_with("qipc_")) releaseQtIpc(path);
    removeFolder(path);
  }
  ::closedir(entries);
}

}  // namespace

void emptyFolder(const std::string& folder) {
  struct statx status {};
  if (::statx(AT_FDCWD, folder.c_str(), AT_SYMLINK_NOFOLLOW, STATX_TYPE, &status) != 0 || !S_ISDIR(status.stx_mode)) {
    ::unlink(folder.c_str());
    ::mkdir(folder.c_str(), S_IRWXU);
  } else if ((status.stx_attributes & STATX_ATTR_MOUNT_ROOT) == 0) {
    removeEntries(folder);
  }
}

void removeFolder(const std::string& folder) {
  // remove() takes a link away without following it, and answers EBUSY, not ENOTEMPTY, for a mount point.
  if (std::remove(folder.c_str()) == 0 || errno != ENOTEMPTY) return;
  removeEntries(folder);
  ::rmdir(folder.c_str());
}

}  // namespace uit
