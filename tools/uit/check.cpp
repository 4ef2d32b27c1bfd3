#include <llvm/Support/BuryPointer.h>

#include <CLI/CLI.hpp>

#include "tools/uit/findings.h"

namespace uit::cli {
namespace {

struct CheckOptions {
  std::vector<std::string> paths;
  Format format = Format::Text;
  bool fix = false;
};

int checkPaths(const CheckOptions& options, const Invocation& invocation) {
  std::unique_ptr<Project> project;
  const auto find = [&] {
    project = std::make_unique<Project>(invocation.configFile);
    const std::vector<Input> inputs = project->expand(options.paths);
    if (inputs.empty()) throw Refusal("there is no script, vocabulary or recording to check");
    return diagnosticsOf(project->checkFiles(inputs, check::Keep::DiagnosticsOnly));
  };
  const std::vector<Diagnostic> diagnostics = options.fix ? fixUntilStable(find) : find();
  printDiagnostics(diagnostics, options.format);
  llvm::BuryPointer(std::move(project));  // Freeing it would only slow the exit.
  return hasErrors(diagnostics) ? Findings : Clean;
}

}  // namespace

void addCheck(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<CheckOptions>();
  CLI::App& command =
      *program.add_subcommand("check", "Check the syntax and types of scripts, vocabularies and recordings");
  command.add_option("paths", options->paths, "Files or folders; with none, the project's tests")->type_name("PATH");
  addFormatOption(command, options->format);
  command.add_flag("--fix", options->fix, "Apply the fixes that the diagnostics offer");
  command.callback([options, &invocation] { invocation.status = checkPaths(*options, invocation); });
}

}  // namespace uit::cli
