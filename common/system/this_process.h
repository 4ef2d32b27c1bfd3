// The running program, and the machine that it runs on.
#pragma once

#include <cstdio>
#include <map>
#include <string>
#include <vector>

#include "common/system/process_table.h"

namespace uit {

using Environment = std::map<std::string, std::string>;

// The standard streams then carry bytes as they are, and a console shows them as UTF-8. Each main() calls this first.
void prepareStandardStreams();

// On Windows, where a name's case means nothing, the names are in capitals.
Environment ownEnvironment();
void setOwnVariable(const std::string& name, const std::string& value);
std::string ownProgram();
bool isTerminal(std::FILE* stream);
// Such as "Debian GNU/Linux 12 (bookworm) x86_64".
std::string thisSystem();

// The file that a command's first word stands for: the first on the PATH, or else that word.
std::string pathOfProgram(const std::string& program);
bool isExecutable(const std::string& path);

// Each of these throws an APP_ERROR if the system refuses.

// Another program takes this one's place, with its terminal and its exit status.
[[noreturn]] void continueAs(std::vector<std::string> command);
// Starts a program that outlives this one, and has no terminal, input or output.
ProcessId startDetached(std::vector<std::string> command);

}  // namespace uit
