#include "common/system/rewriting.h"

#include <filesystem>

#include "common/system/files.h"
#include "common/system/windows/native.h"

namespace uit {
namespace {

bool setSize(const Handle& file, std::uint64_t size) {
  FILE_END_OF_FILE_INFO end{};
  end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
  return ::SetFileInformationByHandle(handleOf(file), FileEndOfFileInfo, &end, sizeof end) != 0;
}

// The room is taken first, so that running out of it changes nothing.
bool overwrite(const std::string& path, std::size_t oldSize, std::string_view content) {
  const Handle file = openFile(path, GENERIC_WRITE, OPEN_EXISTING);
  return file && setSize(file, std::max(oldSize, content.size())) && writeWhole(file, content) &&
         setSize(file, content.size());
}

}  // namespace

void rewriteFile(const std::string& path, std::string_view content) {
  BY_HANDLE_FILE_INFORMATION facts{};
  if (!::GetFileInformationByHandle(handleOf(openFile(path, GENERIC_READ, OPEN_EXISTING)), &facts))
    return replaceFile(path, content);
  if ((facts.dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0)
    throw Failure(Reason::BadInput, "cannot write " + path + ": it is read-only");
  const bool isLinked =
      facts.nNumberOfLinks > 1 || (::GetFileAttributesW(widePath(path).c_str()) & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
  if (isLinked) {
    if (!overwrite(path, facts.nFileSizeLow, content)) throw systemFailure("write " + path, Reason::BadInput);
    return;
  }
  // Unlike a plain rename, this passes the old file's permissions and attributes on to the new one.
  const std::string next = path + ".uit-" + std::to_string(::GetCurrentThreadId());
  replaceFile(next, content);
  if (::ReplaceFileW(std::filesystem::absolute(widePath(path)).c_str(), widePath(next).c_str(), nullptr, 0, nullptr,
                     nullptr))
    return;
  Failure failure = systemFailure("write " + path, Reason::BadInput);
  // If the old file has gone already, the new one takes its name. Otherwise that fails, and the old one stays.
  if (::MoveFileW(widePath(next).c_str(), widePath(path).c_str())) return;
  ::DeleteFileW(widePath(next).c_str());
  throw Failure(std::move(failure));
}

}  // namespace uit
