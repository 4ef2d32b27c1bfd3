#include "common/system/windows/native.h"

#include <psapi.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <random>

namespace uit {

SystemObject::~SystemObject() {
  const DWORD error = ::GetLastError();
  if (handle_) ::CloseHandle(handle_);
  ::SetLastError(error);
}

Handle::~Handle() {
  if (*this) delete &objectAt(native_);
}

Handle own(std::unique_ptr<SystemObject> object) { return Handle(reinterpret_cast<Handle::Native>(object.release())); }

Handle own(HANDLE handle) {
  return handle && handle != INVALID_HANDLE_VALUE ? own(std::make_unique<SystemObject>(handle)) : Handle();
}

Handle makeEvent() { return own(::CreateEventW(nullptr, TRUE, FALSE, nullptr)); }

std::wstring wide(std::string_view text) {
  std::wstring result(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  if (size != 0) result.resize(::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size));
  return result;
}

std::string narrow(std::wstring_view text) {
  std::string result(3 * text.size(), '\0');
  const int size = static_cast<int>(text.size());
  if (size != 0)
    result.resize(::WideCharToMultiByte(CP_UTF8, 0, text.data(), size, result.data(), 3 * size, nullptr, nullptr));
  return result;
}

std::wstring inCapitals(std::wstring text) {
  ::LCMapStringEx(LOCALE_NAME_INVARIANT, LCMAP_UPPERCASE, text.data(), static_cast<int>(text.size()), text.data(),
                  static_cast<int>(text.size()), nullptr, nullptr, 0);
  return text;
}

std::string narrowPath(std::wstring_view path) {
  std::string result = narrow(path);
  std::ranges::replace(result, '\\', '/');
  return result;
}

std::wstring widePath(std::string_view path) {
  std::wstring result = wide(path);
  std::ranges::replace(result, L'/', L'\\');
  return result;
}

std::string randomName() {
  std::random_device random;
  std::array<char, 33> digits{};
  std::snprintf(digits.data(), digits.size(), "%08x%08x%08x%08x", random(), random(), random(), random());
  return digits.data();
}

std::wstring variableNamed(const std::string& name) {
  return textFrom([&](wchar_t* text, DWORD size) { return ::GetEnvironmentVariableW(wide(name).c_str(), text, size); });
}

std::vector<HMODULE> modulesOf(HANDLE process) {
  std::vector<HMODULE> modules(4096);
  DWORD size = 0;
  ::EnumProcessModules(process, modules.data(), static_cast<DWORD>(modules.size() * sizeof(HMODULE)), &size);
  modules.resize(std::min<std::size_t>(modules.size(), size / sizeof(HMODULE)));
  return modules;
}

std::wstring pathOfModule(HMODULE module) {
  return textFrom([&](wchar_t* text, DWORD size) { return ::GetModuleFileNameW(module, text, size); });
}

HMODULE moduleAt(const void* address) {
  HMODULE module = nullptr;
  ::GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       static_cast<const wchar_t*>(address), &module);
  return module;
}

Failure systemFailure(std::string_view attempt, Reason reason) {
  const DWORD error = ::GetLastError();
  std::array<wchar_t, 512> text{};
  ::FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, error, 0, text.data(),
                   static_cast<DWORD>(text.size()), nullptr);
  std::string cause = narrow(text.data());
  cause.erase(cause.find_last_not_of(". \r\n") + 1);
  return {reason, "cannot " + std::string(attempt) + ": " + (cause.empty() ? "error " + std::to_string(error) : cause)};
}

Handle openFile(const std::string& path, DWORD access, DWORD disposition, DWORD flags) {
  return own(::CreateFileW(widePath(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                           nullptr, disposition, flags, nullptr));
}

bool writeWhole(const Handle& file, std::string_view content) {
  for (DWORD written = 0; !content.empty(); content.remove_prefix(written)) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(content.size(), MAXLONG));
    if (!::WriteFile(handleOf(file), content.data(), size, &written, nullptr)) return false;
  }
  return true;
}

}  // namespace uit
