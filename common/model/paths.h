// A path in a std::string is UTF-8. Those that uit makes have `/` between their parts on every system, and a user's
// may also have the system's own separator.
#pragma once

#include <uit/failure.h>

#include <filesystem>
#include <string>

namespace uit {

// From the root, with no `.` or `..` in it. Links are not followed.
inline std::string absolutePath(const std::filesystem::path& path) {
  return std::filesystem::absolute(path).lexically_normal().generic_string();
}

// For a file in `folder` that names `path`. Throws BAD_INPUT if they are on two drives.
inline std::string wayFrom(const std::filesystem::path& folder, const std::filesystem::path& path) {
  if (folder.root_name() == path.root_name()) return path.lexically_relative(folder).generic_string();
  throw Failure(Reason::BadInput, "a file in " + folder.generic_string() + " cannot name " + path.generic_string() +
                                      ", which is on another drive");
}

// It does not depend on the working folder's path, though on Windows it may depend on its drive.
inline bool isRooted(const std::string& path) { return std::filesystem::path(path).has_root_directory(); }

// False for a bare name, such as that of a program on the PATH.
inline bool hasFolder(const std::string& path) { return std::filesystem::path(path).has_parent_path(); }

}  // namespace uit
