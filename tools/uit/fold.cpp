// uit fold.
#include <CLI/CLI.hpp>

#include "compiler/fold/draft.h"
#include "compiler/fold/rewrite.h"
#include "compiler/recording/reader.h"
#include "runtime/driver/files.h"
#include "tools/uit/findings.h"
#include "tools/workbench/traces.h"

namespace uit::cli {
namespace {

// Gives whether anything folds.
bool foldFile(Project& project, const Input& input, const check::Checked& checked, bool onlyReport) {
  const check::LibraryPtr library = project.libraryOf(input.path);
  const std::vector<const plan::Vocabulary*>& used = checked.plan->own->uses;
  const std::vector<fold::Pattern> patterns =
      fold::patternsOf(used.empty() ? fold::vocabulariesOf(*library) : used,
                       workbench::readTraces(*library, project.configOf(input.path).plugins));
  const bool isScript = input.kind() == FileKind::Script;
  const fold::Rewritten folded = (isScript ? fold::foldScript : fold::foldRecording)(checked, patterns);
  for (const auto& [line, note] : folded.notes) fmt::print(stderr, "{}:{}: note: {}\n", input.path, line, note);
  if (folded.domainSteps == 0) return false;

  const auto source = std::make_shared<SourceFile>(input.path, folded.text);
  const check::Checked again = isScript ? check::checkScript(source, library) : recording::read(source, library);
  if (!again.plan) {
    printDiagnostics(again.diagnostics);
    throw Refusal(input.path + " is left as it is: folded, it would have these errors");
  }
  if (!onlyReport) replaceFile(input.path, folded.text);
  fmt::print("{}: {} {} raw {} into {}\n", input.path, onlyReport ? "would fold" : "folded", folded.rawSteps,
             folded.rawSteps == 1 ? "step" : "steps", folded.domainSteps);
  return true;
}

int foldFiles(const std::vector<std::string>& paths, bool onlyReport, const Invocation& invocation) {
  Project project(invocation.configFile);
  std::vector<Input> inputs = project.expand(paths);
  std::erase_if(inputs, [](const Input& input) { return input.kind() == FileKind::Vocabulary; });
  const std::vector<check::Checked> results = project.checkFiles(inputs);
  bool anyBroken = false;
  bool anyFolds = false;
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    if (results[index].plan) {
      anyFolds |= foldFile(project, inputs[index], results[index], onlyReport);
    } else {
      printDiagnostics(results[index].diagnostics);
      anyBroken = true;
    }
  }
  if (!anyFolds && !anyBroken) fmt::print("nothing to fold\n");
  return anyBroken || (onlyReport && anyFolds) ? Findings : Clean;
}

}  // namespace

void addFold(CLI::App& program, Invocation& invocation) {
  struct Options {
    std::vector<std::string> paths;
    bool check = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App& command = *program.add_subcommand("fold", "Rewrite raw steps as the domain steps that they stand for");
  command.add_option("paths", options->paths, "Scripts, recordings or folders")->type_name("PATH");
  command.add_flag("--check", options->check, "Only report what would fold");
  command.callback(
      [options, &invocation] { invocation.status = foldFiles(options->paths, options->check, invocation); });
}

}  // namespace uit::cli
