// Starting a program.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "common/system/this_process.h"
#include "common/system/windows/native.h"

namespace uit {

// The file that a command's first word stands for, with or without its extension. Else that word.
std::string findProgram(const std::string& word, const Environment& environment, const std::string& workingFolder);

struct Start {
  std::vector<std::string> command;
  Environment environment;
  // Empty for this process's own.
  std::string workingFolder;
  // Input, output and errors. Null leads nowhere.
  std::array<HANDLE, 3> streams{};
  DWORD flags = 0;
  HANDLE job = nullptr;
};

// Gives the process. It has been told to load the libraries that its environment names. Throws an APP_ERROR.
Handle startProcess(const Start& start);

// Has a process whose first thread has not yet run load the libraries of a list, before any code of its program.
void preloadInto(const PROCESS_INFORMATION& process, const std::wstring& libraries);

}  // namespace uit
