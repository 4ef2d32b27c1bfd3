// What the Windows sources share.
#pragma once

#include <uit/failure.h>
#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/system/last_error.h"
#include "common/system/waiting.h"

namespace uit {

// What a Handle or a Waitable points to. Windows cannot wait for a pipe itself, so a subclass may name an event.
class SystemObject {
 public:
  explicit SystemObject(HANDLE handle) : handle_(handle) {}
  SystemObject(const SystemObject&) = delete;
  virtual ~SystemObject();

  HANDLE handle() const { return handle_; }
  virtual HANDLE signal(bool /*forWriting*/) const { return handle_; }

 private:
  HANDLE handle_;
};

// Closed, with the last error kept, if the call that gave the handle has failed.
Handle own(HANDLE handle);
Handle own(std::unique_ptr<SystemObject> object);

template <class Object = SystemObject>
Object& objectAt(Handle::Native native) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): own() has made the number from this pointer.
  return static_cast<Object&>(*reinterpret_cast<SystemObject*>(native));
}

inline HANDLE handleOf(const Handle& handle) { return handle ? objectAt(handle.native()).handle() : nullptr; }
inline HANDLE signalOf(Waitable waitable) { return objectAt(waitable.native).signal(waitable.forWriting); }
inline bool isSignalled(HANDLE handle) { return ::WaitForSingleObject(handle, 0) == WAIT_OBJECT_0; }
// It stays set until it is reset.
Handle makeEvent();

std::wstring wide(std::string_view text);
std::string narrow(std::wstring_view text);
std::wstring inCapitals(std::wstring text);
// With `/` between its parts.
std::string narrowPath(std::wstring_view path);
// With `\` between its parts.
std::wstring widePath(std::string_view path);
// 32 hexadecimal digits that nobody can guess.
std::string randomName();

// For the functions that fill a buffer and give the length, or else the size that they need. Empty if that fails.
template <class Fill>
std::wstring textFrom(Fill fill) {
  for (std::wstring text(MAX_PATH, L'\0');; text.resize(2 * text.size())) {
    const DWORD size = fill(text.data(), static_cast<DWORD>(text.size()));
    if (size < text.size()) return text.substr(0, size);
  }
}

// Empty if this process has no such variable.
std::wstring variableNamed(const std::string& name);
// The program and the libraries that a process has loaded.
std::vector<HMODULE> modulesOf(HANDLE process);
std::wstring pathOfModule(HMODULE module);
// Null if the address is in no program or library.
HMODULE moduleAt(const void* address);

template <class Function>
Function* exportOf(HMODULE module, const char* name) {
  return module ? reinterpret_cast<Function*>(reinterpret_cast<void (*)()>(::GetProcAddress(module, name))) : nullptr;
}

// Others may still read, write, rename and remove the file.
Handle openFile(const std::string& path, DWORD access, DWORD disposition, DWORD flags = FILE_ATTRIBUTE_NORMAL);
// False, with the last error set, if not all could be written.
bool writeWhole(const Handle& file, std::string_view content);

}  // namespace uit
