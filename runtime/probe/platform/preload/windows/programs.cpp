// Passes this library on to the programs that a launcher or the app starts, as Linux does with LD_PRELOAD.
#include "common/system/conventions.h"
#include "common/system/windows/starting.h"
#include "runtime/probe/platform/preload/windows/import_tables.h"

namespace uit::preload {
namespace {

template <class Character, class StartupInfo, auto* create>
BOOL WINAPI createWithLibraries(const Character* program, Character* line, SECURITY_ATTRIBUTES* processSecurity,
                                SECURITY_ATTRIBUTES* threadSecurity, BOOL inherits, DWORD flags, void* environment,
                                const Character* folder, StartupInfo* startup, PROCESS_INFORMATION* started) {
  if (!(*create)(program, line, processSecurity, threadSecurity, inherits, flags | CREATE_SUSPENDED, environment,
                 folder, startup, started))
    return FALSE;
  preloadInto(*started, variableNamed(preloadVariable));
  if ((flags & CREATE_SUSPENDED) == 0) ::ResumeThread(started->hThread);
  return TRUE;
}

// An imported function has no address until the library has been loaded, so it cannot be a template's argument.
const auto createWide = ::CreateProcessW;
const auto createNarrow = ::CreateProcessA;

}  // namespace

void listProgramStandIns() {
  listStandIns(Callers::AppAndShell, {{"CreateProcessW", &createWithLibraries<wchar_t, STARTUPINFOW, &createWide>},
                                      {"CreateProcessA", &createWithLibraries<char, STARTUPINFOA, &createNarrow>}});
}

}  // namespace uit::preload
