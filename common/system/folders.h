// Making folders that are this user's alone. Each function throws an APP_ERROR that names the path and the cause.
#pragma once

#include <string>

#include "common/system/handle.h"

namespace uit {

// Where temporary folders go. Its path is short enough for a channel's address, and has no character at which a list
// of paths is split.
std::string temporaryRoot();

// A new folder among the temporary ones, or in `parent`. Its name starts with `name`.
std::string makePrivateFolder(const std::string& name, const std::string& parent = temporaryRoot());
void makeFolder(const std::string& path);
// A path to `folder` that can stand in a list of paths. Where its own might not, that is a link, which is made at
// `link`.
std::string listablePathTo(const std::string& folder, const std::string& link);
// How a path below temporaryRoot() is written among the colons of QT_QPA_PLATFORM, for a program that starts there.
std::string withoutColons(const std::string& path);

enum class Lifetime { UntilRestart, AcrossRestarts };
// The folder that all of this user's processes know by this name, whatever their environment. It is made if needed.
// Throws if what is there is another user's, or open to others.
std::string userFolder(const std::string& name, Lifetime lifetime);

// Other processes that ask for a lock on the same folder wait for as long as this lives. It is only advice: a folder
// that cannot be locked is no error.
class FolderLock {
 public:
  explicit FolderLock(const std::string& folder);

 private:
  Handle folder_;
};

}  // namespace uit
