#include "common/system/removal.h"

#include "common/system/windows/native.h"

namespace uit {
namespace {

// Links, junctions and mounted volumes are all reparse points.
bool isPlainFolder(DWORD attributes) {
  return (attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)) == FILE_ATTRIBUTE_DIRECTORY;
}

void removeEntry(const std::wstring& path, DWORD attributes);

void removeEntries(const std::wstring& folder) {
  WIN32_FIND_DATAW entry{};
  HANDLE search = ::FindFirstFileW((folder + L"\\*").c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return;
  do {
    const std::wstring_view name = entry.cFileName;
    if (name != L"." && name != L"..") removeEntry(folder + L"\\" + entry.cFileName, entry.dwFileAttributes);
  } while (::FindNextFileW(search, &entry));
  ::FindClose(search);
}

void removeEntry(const std::wstring& path, DWORD attributes) {
  if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) ::SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
  if (isPlainFolder(attributes)) removeEntries(path);
  (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? ::RemoveDirectoryW(path.c_str()) : ::DeleteFileW(path.c_str());
}

}  // namespace

void emptyFolder(const std::string& folder) {
  const std::wstring path = widePath(folder);
  if (isPlainFolder(::GetFileAttributesW(path.c_str()))) return removeEntries(path);
  removeFolder(folder);
  ::CreateDirectoryW(path.c_str(), nullptr);
}

void removeFolder(const std::string& folder) {
  const std::wstring path = widePath(folder);
  const DWORD attributes = ::GetFileAttributesW(path.c_str());
  if (attributes != INVALID_FILE_ATTRIBUTES) removeEntry(path, attributes);
}

}  // namespace uit
