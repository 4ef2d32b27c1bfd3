// A user's temporary folder and local application data are closed to other users, and new folders inherit that.
#include "common/system/folders.h"

#include <functional>

#include "common/system/windows/native.h"
// After windows.h, which it needs.
#include <shlobj.h>

namespace uit {
namespace {

class HeldMutex : public SystemObject {
 public:
  explicit HeldMutex(const std::wstring& name) : SystemObject(::CreateMutexW(nullptr, FALSE, name.c_str())) {
    ::WaitForSingleObject(handle(), INFINITE);
  }
  ~HeldMutex() override { ::ReleaseMutex(handle()); }
};

}  // namespace

std::string temporaryRoot() {
  const std::wstring named = textFrom([](wchar_t* text, DWORD size) { return ::GetTempPathW(size, text); });
  // TEMP often has a short name, such as RUNNER~1, where an app would show the long one.
  const std::wstring spelt =
      textFrom([&](wchar_t* text, DWORD size) { return ::GetLongPathNameW(named.c_str(), text, size); });
  std::string root = narrowPath(spelt.empty() ? named : spelt);
  if (root.ends_with('/')) root.pop_back();
  return root;
}

std::string makePrivateFolder(const std::string& name, const std::string& parent) {
  std::string path = parent + "/" + name + "-" + randomName().substr(0, 6);
  if (::CreateDirectoryW(widePath(path).c_str(), nullptr)) return path;
  if (::GetLastError() != ERROR_ALREADY_EXISTS) throw systemFailure("make a folder in " + parent);
  return makePrivateFolder(name, parent);
}

void makeFolder(const std::string& path) {
  if (!::CreateDirectoryW(widePath(path).c_str(), nullptr)) throw systemFailure("make " + path);
}

// A link needs a privilege, and only a semicolon would split a path here.
std::string listablePathTo(const std::string& folder, const std::string& /*link*/) {
  if (folder.find(';') == std::string::npos) return folder;
  throw Failure(Reason::AppError, "uit cannot work from " + folder + ": its path has a semicolon");
}

// The drive is left out. Qt reads the variable in the app's code page, so the short name serves where there is one.
std::string withoutColons(const std::string& path) {
  const std::wstring brief =
      textFrom([&](wchar_t* text, DWORD size) { return ::GetShortPathNameW(widePath(path).c_str(), text, size); });
  const std::string whole = brief.empty() ? path : narrowPath(brief);
  return whole.substr(whole.find(':') + 1);
}

std::string userFolder(const std::string& name, Lifetime /*lifetime*/) {
  wchar_t* known = nullptr;
  const HRESULT result = ::SHGetKnownFolderPath(FOLDERID_LocalAppData, KF_FLAG_CREATE, nullptr, &known);
  std::string path = SUCCEEDED(result) ? narrowPath(known) + "/" + name : "";
  ::CoTaskMemFree(known);
  if (path.empty()) throw Failure(Reason::AppError, "cannot find your folder for local application data");
  if (!::CreateDirectoryW(widePath(path).c_str(), nullptr) && ::GetLastError() != ERROR_ALREADY_EXISTS)
    throw systemFailure("make " + path);
  return path;
}

FolderLock::FolderLock(const std::string& folder)
    : folder_(own(std::make_unique<HeldMutex>(L"uit-lock-" + std::to_wstring(std::hash<std::string>()(folder))))) {}

}  // namespace uit
