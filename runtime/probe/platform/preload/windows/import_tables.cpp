#include "runtime/probe/platform/preload/windows/import_tables.h"

#include <algorithm>
#include <map>

#include "runtime/probe/platform/preload/qt_stand_ins.h"
#include "runtime/probe/platform/preload/windows/qt_modules.h"

namespace uit::preload {
namespace {

struct ListedStandIn {
  void* function;
  Callers callers;
  // Qt 5 has functions of the same names.
  bool isOfQt = false;
};

std::map<std::string_view, ListedStandIn>& standInsBySymbol() {
  static auto* const all = new std::map<std::string_view, ListedStandIn>;
  return *all;
}

// In capitals, and with a closing backslash.
const std::wstring& windowsFolder() {
  const auto fill = [](wchar_t* text, DWORD size) { return ::GetSystemWindowsDirectoryW(text, size); };
  static const auto* const folder = new std::wstring(inCapitals(textFrom(fill)) + L'\\');
  return *folder;
}

class Importer {
 public:
  explicit Importer(HMODULE module) : base_(reinterpret_cast<char*>(module)) {
    const std::wstring path = inCapitals(pathOfModule(module));
    name_ = path.substr(path.rfind(L'\\') + 1);
    isOfWindows_ = path.starts_with(windowsFolder()) && module != ::GetModuleHandleW(nullptr) &&
                   !isNamed({L"MSVC", L"UCRTBASE", L"VCRUNTIME"});
  }

  void takeEntries() const {
    const auto& headers = *at<IMAGE_NT_HEADERS>(at<IMAGE_DOS_HEADER>(0)->e_lfanew);
    const DWORD imports = headers.OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    if (imports == 0 || headers.OptionalHeader.Magic != IMAGE_NT_OPTIONAL_HDR_MAGIC) return;
    for (const auto* library = at<IMAGE_IMPORT_DESCRIPTOR>(imports); library->Name != 0; ++library) {
      if (library->OriginalFirstThunk != 0) takeEntriesFor(*library);
    }
  }

 private:
  template <class Type>
  Type* at(std::size_t offset) const {
    return reinterpret_cast<Type*>(base_ + offset);
  }

  bool isNamed(std::initializer_list<const wchar_t*> starts) const {
    return std::ranges::any_of(starts, [&](const wchar_t* start) { return name_.starts_with(start); });
  }

  bool isAmong(Callers callers) const {
    switch (callers) {
      case Callers::App: return !isOfWindows_;
      case Callers::AppAndShell: return !isNamed({L"KERNEL32.", L"KERNELBASE.", L"NTDLL."});
      case Callers::QtCore: return isNamed({L"QT6CORE"});
      case Callers::QtGui: return isNamed({L"QT6GUI"});
    }
    return false;
  }

  void takeEntriesFor(const IMAGE_IMPORT_DESCRIPTOR& library) const {
    const bool isQt6 = std::string_view(at<char>(library.Name)).starts_with("Qt6");
    void** entry = at<void*>(library.FirstThunk);
    for (const auto* name = at<IMAGE_THUNK_DATA>(library.OriginalFirstThunk); name->u1.AddressOfData != 0;
         ++name, ++entry) {
      if (IMAGE_SNAP_BY_ORDINAL(name->u1.Ordinal)) continue;
      const auto found = standInsBySymbol().find(at<IMAGE_IMPORT_BY_NAME>(name->u1.AddressOfData)->Name);
      if (found == standInsBySymbol().end() || found->second.isOfQt != isQt6 || !isAmong(found->second.callers))
        continue;
      DWORD protection = 0;
      if (!::VirtualProtect(entry, sizeof(void*), PAGE_READWRITE, &protection)) continue;
      *entry = found->second.function;
      ::VirtualProtect(entry, sizeof(void*), protection, &protection);
    }
  }

  char* base_;
  std::wstring name_;
  bool isOfWindows_ = false;
};

// C++'s libraries look up the newer clocks by name. An ordinal is a small number in the name's place.
FARPROC WINAPI findFunction(HMODULE module, const char* name) {
  const FARPROC real = ::GetProcAddress(module, name);
  const auto found = real && !IS_INTRESOURCE(name) ? standInsBySymbol().find(name) : standInsBySymbol().end();
  const bool isStoodInFor =
      found != standInsBySymbol().end() && found->second.callers == Callers::App && !found->second.isOfQt;
  return isStoodInFor ? reinterpret_cast<FARPROC>(found->second.function) : real;
}

// LDR_DLL_LOADED_NOTIFICATION_DATA, which no header declares.
struct LoadedLibrary {
  ULONG flags;
  const void* fullName;
  const void* baseName;
  HMODULE module;
};

// The loader has filled the library's table, and has not yet run its code.
void CALLBACK onLibraryEvent(ULONG reason, const LoadedLibrary* library, void* /*context*/) {
  constexpr ULONG loaded = 1;
  if (reason == loaded) Importer(library->module).takeEntries();
}

}  // namespace

void listStandIns(Callers callers, std::initializer_list<StandIn> standIns) {
  for (const StandIn& standIn : standIns) standInsBySymbol()[standIn.symbol] = {standIn.function, callers};
}

bool listQtStandIn(const char* symbol, void* function) {
  const bool isOfGui = std::string_view(symbol) == UIT_APPLICATION_INIT;
  standInsBySymbol()[symbol] = {function, isOfGui ? Callers::QtGui : Callers::App, true};
  return true;
}

void* findQtsOwn(const char* symbol) {
  for (const char* module : {"Core", "Gui", "Widgets"}) {
    if (void* address = exportOf<void>(moduleOfQt(module), symbol)) return address;
  }
  return nullptr;
}

void installStandIns() {
  listStandIns(Callers::App, {{"GetProcAddress", findFunction}});
  using Register = LONG NTAPI(ULONG, decltype(&onLibraryEvent), void*, void**);
  void* registration = nullptr;
  exportOf<Register>(::GetModuleHandleW(L"ntdll.dll"), "LdrRegisterDllNotification")(0, onLibraryEvent, nullptr,
                                                                                     &registration);
  for (HMODULE module : modulesOf(::GetCurrentProcess())) {
    if (module != moduleAt(reinterpret_cast<void*>(&installStandIns))) Importer(module).takeEntries();
  }
}

}  // namespace uit::preload
