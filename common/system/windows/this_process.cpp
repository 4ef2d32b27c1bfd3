#include "common/system/this_process.h"

#include <cstdlib>
#include <cwchar>

#include "common/system/windows/starting.h"

namespace uit {

Environment ownEnvironment() {
  Environment environment;
  wchar_t* const block = ::GetEnvironmentStringsW();
  for (const wchar_t* entry = block; *entry != L'\0'; entry += std::wcslen(entry) + 1) {
    // An entry that starts with = is a drive's working folder.
    const std::string text = narrow(entry);
    const std::size_t equals = text.find('=');
    if (equals != 0 && equals != std::string::npos)
      environment.emplace(narrow(inCapitals(wide(text.substr(0, equals)))), text.substr(equals + 1));
  }
  ::FreeEnvironmentStringsW(block);
  return environment;
}

void setOwnVariable(const std::string& name, const std::string& value) {
  ::_wputenv_s(wide(name).c_str(), wide(value).c_str());
}

std::string ownProgram() { return narrowPath(pathOfModule(nullptr)); }

std::string thisSystem() {
  // GetVersionEx gives what a program's manifest asks for.
  HMODULE kernel = ::GetModuleHandleW(L"ntdll.dll");
  OSVERSIONINFOW version{.dwOSVersionInfoSize = sizeof version};
  exportOf<LONG WINAPI(OSVERSIONINFOW*)>(kernel, "RtlGetVersion")(&version);
  auto* const wineVersion = exportOf<const char*()>(kernel, "wine_get_version");
  SYSTEM_INFO machine{};
  ::GetNativeSystemInfo(&machine);
  const WORD kind = machine.wProcessorArchitecture;
  return "Windows " + std::to_string(version.dwMajorVersion) + "." + std::to_string(version.dwMinorVersion) + "." +
         std::to_string(version.dwBuildNumber) + (wineVersion ? std::string(" (Wine ") + wineVersion() + ")" : "") +
         (kind == PROCESSOR_ARCHITECTURE_AMD64   ? " x86_64"
          : kind == PROCESSOR_ARCHITECTURE_ARM64 ? " aarch64"
                                                 : " x86");
}

std::string pathOfProgram(const std::string& program) { return findProgram(program, ownEnvironment(), ""); }

bool isExecutable(const std::string& path) {
  return ::GetFileAttributesW(widePath(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

// No program can take another's place here, so this one waits, and leaves Ctrl+C to the new one.
void continueAs(std::vector<std::string> command) {
  std::fflush(nullptr);
  const Handle process = startProcess({.command = std::move(command),
                                       .environment = ownEnvironment(),
                                       .streams = {::GetStdHandle(STD_INPUT_HANDLE), ::GetStdHandle(STD_OUTPUT_HANDLE),
                                                   ::GetStdHandle(STD_ERROR_HANDLE)}});
  ::SetConsoleCtrlHandler(nullptr, TRUE);
  ::WaitForSingleObject(handleOf(process), INFINITE);
  DWORD status = 0;
  ::GetExitCodeProcess(handleOf(process), &status);
  std::_Exit(static_cast<int>(status));
}

ProcessId startDetached(std::vector<std::string> command) {
  const Handle process =
      startProcess({.command = std::move(command), .environment = ownEnvironment(), .flags = CREATE_NO_WINDOW});
  return static_cast<ProcessId>(::GetProcessId(handleOf(process)));
}

}  // namespace uit
