// uit trace, which uit_add_vocabulary() runs.
#include <CLI/CLI.hpp>

#include "tools/uit/commands.h"
#include "workbench/traces.h"

namespace uit::cli {
namespace {

void trace(const std::string& plugin, const std::vector<std::string>& files, const Invocation& invocation) {
  Project project(invocation.configFile);
  std::vector<const plan::Vocabulary*> vocabularies;
  for (const std::string& file : files) {
    for (const plan::Vocabulary* each : project.libraryOf(file)->vocabularies()) {
      if (std::filesystem::equivalent(each->file, file)) vocabularies.push_back(each);
    }
  }
  for (const std::string& reason : workbench::writeTraces(vocabularies, plugin)) fmt::print("note: {}\n", reason);
}

}  // namespace

void addTrace(CLI::App& program, Invocation& invocation) {
  const auto files = std::make_shared<std::pair<std::string, std::vector<std::string>>>();
  CLI::App& command =
      *program.add_subcommand("trace", "Derive the patterns of a plugin's `code` steps, by running them");
  command.add_option("vocabulary", files->second, "The .uitv files")->type_name("FILE")->required();
  command.add_option("--plugin", files->first, "The library with the bodies")->type_name("FILE")->required();
  command.callback([files, &invocation] { trace(files->first, files->second, invocation); });
}

}  // namespace uit::cli
