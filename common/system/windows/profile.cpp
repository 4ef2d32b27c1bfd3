#include "common/system/profile.h"

#include "common/system/copying.h"
#include "common/system/folders.h"
#include "common/system/removal.h"
#include "common/system/windows/profile.h"

namespace uit {
namespace {

void expectSuccess(LSTATUS status, const std::wstring& key) {
  ::SetLastError(status);
  if (status != ERROR_SUCCESS) throw systemFailure("write the registry key HKEY_CURRENT_USER\\" + narrow(key));
}

using RegistryKey = std::unique_ptr<HKEY__, decltype(&::RegCloseKey)>;

RegistryKey makeKeyOfHome(const std::string& home) {
  const std::wstring name = registryKeyOfHome(home);
  HKEY key = nullptr;
  expectSuccess(
      ::RegCreateKeyExW(HKEY_CURRENT_USER, name.c_str(), 0, nullptr, 0, KEY_ALL_ACCESS, nullptr, &key, nullptr), name);
  return {key, ::RegCloseKey};
}

}  // namespace

std::wstring registryKeyOfHome(const std::string& home) {
  return L"Software\\uit\\homes\\" + wide(narrowPath(wide(home)));
}

void furnishHome(const std::string& home) {
  makeFolder(home + "/AppData");
  for (const ProfileFolder& folder : profileFolders) {
    if (*folder.path != '\0') makeFolder(home + folder.path);
  }
  // A killed run may have left a key of this name.
  ::RegDeleteTreeW(HKEY_CURRENT_USER, registryKeyOfHome(home).c_str());
  makeKeyOfHome(home);
}

Environment variablesOfHome(const std::string& home, const std::string& temporary) {
  const auto native = [](const std::string& path) { return narrow(widePath(path)); };
  const std::size_t drive = home.find(':') + 1;
  return {{homeVariable, home},
          {"HOME", native(home)},
          {"USERPROFILE", native(home)},
          {"HOMEDRIVE", home.substr(0, drive)},
          {"HOMEPATH", native(home.substr(drive))},
          {"APPDATA", native(home + "/AppData/Roaming")},
          {"LOCALAPPDATA", native(home + "/AppData/Local")},
          {"TEMP", native(temporary)},
          {"TMP", native(temporary)}};
}

void copyHome(const std::string& from, const std::string& to) {
  copyTree(from, to);
  expectSuccess(::RegCopyTreeW(makeKeyOfHome(from).get(), nullptr, makeKeyOfHome(to).get()), registryKeyOfHome(to));
}

void removeHome(const std::string& home) {
  removeFolder(home);
  ::RegDeleteTreeW(HKEY_CURRENT_USER, registryKeyOfHome(home).c_str());
}

}  // namespace uit
