// Each command adds itself to the command line, with a callback that does its job.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/project/project.h"

namespace CLI {
class App;
}

namespace uit::cli {

enum ExitStatus { Clean = 0, Findings = 1, CouldNot = 2 };

// What all commands share. A command that cannot do its job throws a Refusal or a Failure.
struct Invocation {
  std::string configFile;
  // What followed `--`, with its paths made absolute.
  std::optional<std::vector<std::string>> app;
  int status = Clean;
  // All that followed the program's name, for a command that starts over.
  std::vector<std::string> arguments;
};

void addCheck(CLI::App& program, Invocation& invocation);
void addLint(CLI::App& program, Invocation& invocation);
void addFormat(CLI::App& program, Invocation& invocation);
void addCompile(CLI::App& program, Invocation& invocation);
void addRun(CLI::App& program, Invocation& invocation);
void addMerge(CLI::App& program, Invocation& invocation);
void addInit(CLI::App& program, Invocation& invocation);
void addInspect(CLI::App& program, Invocation& invocation);
void addDoctor(CLI::App& program, Invocation& invocation);
void addLaunch(CLI::App& program, Invocation& invocation);
void addCompletion(CLI::App& program, Invocation& invocation);
void addVocabulary(CLI::App& program, Invocation& invocation);
void addFold(CLI::App& program, Invocation& invocation);
void addRecord(CLI::App& program, Invocation& invocation);
void addTrace(CLI::App& program, Invocation& invocation);
void addAgent(CLI::App& program, Invocation& invocation);
void addExplain(CLI::App& program, Invocation& invocation);
void addLsp(CLI::App& program, Invocation& invocation);
void addShell(CLI::App& program, Invocation& invocation);
void addDap(CLI::App& program, Invocation& invocation);

}  // namespace uit::cli
