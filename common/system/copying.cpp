#include "common/system/copying.h"

#include <uit/failure.h>

#include <filesystem>

#include "common/system/conventions.h"

namespace uit {
namespace {

void copyEntry(const std::filesystem::path& from, const std::filesystem::path& to) {
  const std::filesystem::file_status status = std::filesystem::symlink_status(from);
  if (is_symlink(status)) return std::filesystem::copy_symlink(from, to);
  if (is_directory(status)) {
    if (!std::filesystem::create_directory(to))
      throw Failure(Reason::AppError,
                    "cannot copy to " + to.generic_string() + ": what was there could not be removed");
    for (const auto& entry : std::filesystem::directory_iterator(from)) copyEntry(entry, to / entry.path().filename());
    std::filesystem::permissions(to, status.permissions());
    // MinGW's library cannot set a folder's time.
    if (onWindows) return;
  } else if (is_regular_file(status)) {
    std::filesystem::copy_file(from, to);
  } else {
    return;
  }
  std::filesystem::last_write_time(to, std::filesystem::last_write_time(from));
}

}  // namespace

void copyTree(const std::string& from, const std::string& to) {
  try {
    copyEntry(from, to);
  } catch (const std::filesystem::filesystem_error& error) {
    throw Failure(Reason::AppError, "cannot copy " + error.path1().generic_string() + ": " + error.code().message());
  }
}

}  // namespace uit
