// The running program, and the machine that it runs on.
#pragma once

#include <chrono>
#include <cstdio>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace uit {

using Environment = std::map<std::string, std::string>;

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
// Does the work in a copy of this process, which outlives it and has no terminal. Returns at once.
void runDetached(const std::function<void()>& work);
// Does the work in a copy of this process and gives its result. Nothing if it crashed or ran past the limit.
std::optional<std::string> runIsolated(const std::function<std::string()>& work, std::chrono::seconds limit);

}  // namespace uit
