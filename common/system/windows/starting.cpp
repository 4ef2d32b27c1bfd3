#include "common/system/windows/starting.h"

#include <uit/value.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <sstream>

#include "common/system/conventions.h"

namespace uit {
namespace {

using WideEnvironment = std::map<std::wstring, std::wstring>;

// Of two spellings of a name, the one that is not in capitals has been set later.
WideEnvironment byNameInCapitals(const Environment& environment) {
  WideEnvironment variables;
  for (const auto& [name, value] : environment) variables[inCapitals(wide(name))] = wide(value);
  return variables;
}

std::wstring withoutNull(std::wstring text) {
  if (text.find(L'\0') == std::wstring::npos) return text;
  throw Failure(Reason::BadInput, "a program's arguments and environment cannot hold a null character");
}

std::wstring blockOf(const WideEnvironment& variables) {
  std::wstring block;
  for (const auto& [name, value] : variables)
    block.append(withoutNull(name)).append(L"=").append(withoutNull(value)).push_back(L'\0');
  return block + L'\0';
}

// So that the C library of the program gives the word back as it is.
std::wstring quotedWord(const std::wstring& word, bool always) {
  if (!always && !word.empty() && word.find_first_of(L" \t\n\v\"") == std::wstring::npos) return word;
  std::wstring quoted = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t character : word) {
    if (character == L'"') quoted.append(backslashes + 1, L'\\');
    backslashes = character == L'\\' ? backslashes + 1 : 0;
    quoted += character;
  }
  return quoted.append(backslashes, L'\\') + L'"';
}

std::wstring commandLineOf(const std::wstring& program, const std::vector<std::string>& command) {
  const std::wstring extension = inCapitals(std::filesystem::path(program).extension().native());
  const bool isBatch = extension == L".BAT" || extension == L".CMD";
  std::wstring line = quotedWord(program, true);
  for (auto word = command.begin() + 1; word != command.end(); ++word) {
    // cmd.exe runs it, and no quoting keeps that from acting on these.
    if (isBatch && word->find_first_of("\"%\r\n") != std::string::npos)
      throw Failure(Reason::BadInput, "a batch file cannot be given " + spellText(*word) + " as it is");
    line += L" " + quotedWord(wide(*word), isBatch && word->find_first_of("&|<>^(),;=") != std::string::npos);
  }
  if (!isBatch) return withoutNull(line);
  // cmd.exe takes off one pair of quotes around the whole line.
  const std::wstring system = textFrom([](wchar_t* text, DWORD size) { return ::GetSystemDirectoryW(text, size); });
  return withoutNull(L'"' + system + L"\\cmd.exe\" /d /s /c \"" + line + L'"');
}

// Other threads start programs too, so each start has copies of its own, and names them as all that is inherited.
class InheritedStreams {
 public:
  explicit InheritedStreams(const std::array<HANDLE, 3>& streams) {
    const Handle nothing = openFile("NUL", GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING);
    HANDLE self = ::GetCurrentProcess();
    for (std::size_t index = 0; index < streams.size(); ++index) {
      const bool leadsNowhere = !streams[index] || streams[index] == INVALID_HANDLE_VALUE;
      ::DuplicateHandle(self, leadsNowhere ? handleOf(nothing) : streams[index], self, &copies_[index], 0, TRUE,
                        DUPLICATE_SAME_ACCESS);
      owners_[index] = own(copies_[index]);
    }
    SIZE_T size = 0;
    ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    attributes_.resize(size);
    info_.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes_.data());
    ::InitializeProcThreadAttributeList(info_.lpAttributeList, 1, 0, &size);
    ::UpdateProcThreadAttribute(info_.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, copies_.data(),
                                sizeof copies_, nullptr, nullptr);
    info_.StartupInfo.cb = sizeof info_;
    info_.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    info_.StartupInfo.hStdInput = copies_[0];
    info_.StartupInfo.hStdOutput = copies_[1];
    info_.StartupInfo.hStdError = copies_[2];
  }
  InheritedStreams(const InheritedStreams&) = delete;
  ~InheritedStreams() { ::DeleteProcThreadAttributeList(info_.lpAttributeList); }

  STARTUPINFOW* startupInfo() { return &info_.StartupInfo; }

 private:
  std::array<HANDLE, 3> copies_{};
  std::array<Handle, 3> owners_{Handle(), Handle(), Handle()};
  std::vector<char> attributes_;
  STARTUPINFOEXW info_{};
};

Failure notStarted(const std::string& word, bool isBareName) {
  const DWORD error = ::GetLastError();
  Failure failure = systemFailure("start " + spellText(word));
  if (error == ERROR_BAD_EXE_FORMAT) failure.notes.emplace_back("name a script's interpreter before it");
  if (error == ERROR_FILE_NOT_FOUND && isBareName)
    failure.notes.push_back("it is not on the PATH; a program in the current folder is written ./" + word);
  return failure;
}

}  // namespace

std::string findProgram(const std::string& word, const Environment& environment, const std::string& workingFolder) {
  const std::filesystem::path name = widePath(word);
  std::wistringstream folders(name.has_parent_path() ? widePath(workingFolder) + L';'
                                                     : byNameInCapitals(environment)[L"PATH"]);
  for (std::wstring folder; std::getline(folders, folder, L';');) {
    for (const char* extension : {".exe", ".com", ".bat", ".cmd", ""}) {
      std::string file = narrowPath((folder / name).native()) + extension;
      if (std::error_code none; std::filesystem::is_regular_file(widePath(file), none)) return file;
    }
  }
  return word;
}

Handle startProcess(const Start& start) {
  const std::string& word = start.command.front();
  const std::filesystem::path program = widePath(findProgram(word, start.environment, start.workingFolder));
  // Windows would look for a bare name in the current folder too.
  ::SetLastError(ERROR_FILE_NOT_FOUND);
  if (!program.has_parent_path()) throw notStarted(word, true);
  std::wstring line = commandLineOf(program.native(), start.command);
  WideEnvironment variables = byNameInCapitals(start.environment);
  std::wstring block = blockOf(variables);
  const std::wstring folder = widePath(start.workingFolder);
  InheritedStreams streams(start.streams);
  PROCESS_INFORMATION started{};
  if (!::CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                        start.flags | CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
                        block.data(), folder.empty() ? nullptr : folder.c_str(), streams.startupInfo(), &started)) {
    throw notStarted(word, false);
  }
  Handle process = own(started.hProcess);
  const Handle thread = own(started.hThread);
  if (start.job && !::AssignProcessToJobObject(start.job, started.hProcess)) {
    Failure failure = systemFailure("keep hold of " + spellText(word));
    ::TerminateProcess(started.hProcess, 1);
    throw Failure(std::move(failure));
  }
  preloadInto(started, variables[wide(preloadVariable)]);
  ::ResumeThread(started.hThread);
  return process;
}

void preloadInto(const PROCESS_INFORMATION& process, const std::wstring& libraries) {
  // The loader has one address in all programs of one word size, and another size could not load the library anyway.
  BOOL isNarrow = FALSE;
  BOOL selfIsNarrow = FALSE;
  ::IsWow64Process(process.hProcess, &isNarrow);
  ::IsWow64Process(::GetCurrentProcess(), &selfIsNarrow);
  const auto load = exportOf<void WINAPI(ULONG_PTR)>(::GetModuleHandleW(L"kernel32.dll"), "LoadLibraryW");
  std::wistringstream paths(isNarrow == selfIsNarrow ? widePath(narrow(libraries)) : L"");
  for (std::wstring path; std::getline(paths, path, L';');) {
    const SIZE_T size = (path.size() + 1) * sizeof(wchar_t);
    void* there = ::VirtualAllocEx(process.hProcess, nullptr, size, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
    // A thread runs what is queued for it once the loader is done, and before the program's entry point.
    if (there && ::WriteProcessMemory(process.hProcess, there, path.c_str(), size, nullptr))
      ::QueueUserAPC(load, process.hThread, reinterpret_cast<ULONG_PTR>(there));
  }
}

}  // namespace uit
