// Leads a program to the test's home. Windows finds a user's folders and registry by the account, not by variables.
#include <algorithm>
#include <optional>

#include "common/system/windows/profile.h"
#include "runtime/probe/platform/preload/windows/import_tables.h"

namespace uit::preload {
namespace {

const std::string& homeOfProgram() {
  static const auto* const home = new std::string(narrow(variableNamed(homeVariable)));
  return *home;
}

template <class Test>
std::optional<std::wstring> folderInHome(Test isWanted) {
  const auto found = std::ranges::find_if(profileFolders, isWanted);
  return found == profileFolders.end() ? std::nullopt : std::optional(widePath(homeOfProgram() + found->path));
}

HRESULT WINAPI findKnownFolder(REFKNOWNFOLDERID id, DWORD flags, HANDLE user, wchar_t** path) {
  const auto folder = folderInHome([&](const ProfileFolder& each) { return *each.id == id; });
  if (!folder) return ::SHGetKnownFolderPath(id, flags, user, path);
  *path = static_cast<wchar_t*>(::CoTaskMemAlloc((folder->size() + 1) * sizeof(wchar_t)));
  if (!*path) return E_OUTOFMEMORY;
  std::copy_n(folder->c_str(), folder->size() + 1, *path);
  return S_OK;
}

HRESULT WINAPI findNumberedFolder(HWND owner, int number, HANDLE user, DWORD flags, wchar_t* path) {
  const auto folder =
      folderInHome([&](const ProfileFolder& each) { return each.number == (number & ~CSIDL_FLAG_MASK); });
  if (!folder) return ::SHGetFolderPathW(owner, number, user, flags, path);
  if (folder->size() >= MAX_PATH) return E_FAIL;
  std::copy_n(folder->c_str(), folder->size() + 1, path);
  return S_OK;
}

HRESULT WINAPI findNumberedFolderNarrow(HWND owner, int number, HANDLE user, DWORD flags, char* path) {
  std::array<wchar_t, MAX_PATH> folder{};
  const HRESULT result = findNumberedFolder(owner, number, user, flags, folder.data());
  ::WideCharToMultiByte(CP_ACP, 0, folder.data(), -1, path, MAX_PATH, nullptr, nullptr);
  return result;
}

template <class Character, auto* find>
BOOL WINAPI findSpecialFolder(HWND owner, Character* path, int number, BOOL makesIt) {
  return SUCCEEDED(find(owner, number | (makesIt ? CSIDL_FLAG_CREATE : 0), nullptr, SHGFP_TYPE_CURRENT, path));
}

BOOL WINAPI findProfile(HANDLE /*user*/, wchar_t* path, DWORD* size) {
  const std::wstring home = widePath(homeOfProgram());
  const bool fits = std::exchange(*size, static_cast<DWORD>(home.size() + 1)) > home.size() && path;
  if (fits) std::copy_n(home.c_str(), home.size() + 1, path);
  ::SetLastError(fits ? ERROR_SUCCESS : ERROR_INSUFFICIENT_BUFFER);
  return fits;
}

// A program that went on would read and write the user's own settings.
[[noreturn]] void giveUp(const std::wstring& key) {
  const std::string message = "uit: the test's registry key " + narrow(key) + " cannot be opened\n";
  DWORD written = 0;
  ::WriteFile(::GetStdHandle(STD_ERROR_HANDLE), message.data(), static_cast<DWORD>(message.size()), &written, nullptr);
  ::ExitProcess(ERROR_CANTOPEN);
}

}  // namespace

void listHomeStandIns() {
  if (homeOfProgram().empty()) return;
  // A test has nobody to close the dialog of a crash.
  ::SetErrorMode(::GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  const std::wstring name = registryKeyOfHome(homeOfProgram());
  HKEY key = nullptr;
  if (::RegOpenKeyExW(HKEY_CURRENT_USER, name.c_str(), 0, KEY_ALL_ACCESS, &key) != ERROR_SUCCESS ||
      ::RegOverridePredefKey(HKEY_CURRENT_USER, key) != ERROR_SUCCESS)
    giveUp(name);
  listStandIns(Callers::App, {{"SHGetKnownFolderPath", findKnownFolder},
                              {"SHGetFolderPathW", findNumberedFolder},
                              {"SHGetFolderPathA", findNumberedFolderNarrow},
                              {"SHGetSpecialFolderPathW", &findSpecialFolder<wchar_t, findNumberedFolder>},
                              {"SHGetSpecialFolderPathA", &findSpecialFolder<char, findNumberedFolderNarrow>},
                              {"GetUserProfileDirectoryW", findProfile}});
}

}  // namespace uit::preload
