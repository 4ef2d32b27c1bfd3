// uit fold.
#include <CLI/CLI.hpp>

#include "compiler/fold/rewrite.h"
#include "compiler/recording/reader.h"
#include "tools/uit/findings.h"
#include "workbench/traces.h"

namespace uit::cli {
namespace {

// A `use` that folding adds may hide a standard sentence that the script has.
std::optional<std::string> changedMeaning(const check::Checked& before, const check::Checked& after) {
  if (!after.plan) {
    const auto error =
        llvm::find_if(after.diagnostics, [](const auto& each) { return each.severity == Severity::Error; });
    return "it would have an error: " + error->message;
  }
  if (!before.unit || !after.unit) return std::nullopt;
  llvm::StringMap<std::string> steps;
  for (const auto& call : before.unit->annotations.calls) steps[before.file->text(call.range)] = call.step->fullName();
  for (const auto& call : after.unit->annotations.calls) {
    const std::string_view text = after.file->text(call.range);
    if (const auto was = steps.find(text); was != steps.end() && was->second != call.step->fullName())
      return fmt::format("`{}` would be {}, not {}", excerpt(text), call.step->fullName(), was->second);
  }
  return std::nullopt;
}

enum class Folding { Nothing, Done, Refused };

Folding foldFile(Project& project, const Input& input, const check::Checked& checked, bool onlyReport) {
  const check::LibraryPtr library = project.libraryOf(input.path);
  const std::vector<const plan::Vocabulary*>& used = checked.plan->own->uses;
  const std::vector<fold::Pattern> patterns =
      fold::patternsOf(used.empty() ? library->vocabularies() : used,
                       workbench::readTraces(*library, project.configOf(input.path).plugins));
  const bool isScript = input.kind() == FileKind::Script;
  const fold::Rewritten folded = (isScript ? fold::foldScript : fold::foldRecording)(checked, patterns);
  for (const auto& [line, note] : folded.notes) fmt::print(stderr, "{}:{}: note: {}\n", input.path, line, note);
  if (folded.domainSteps == 0) return Folding::Nothing;

  const auto source = std::make_shared<SourceFile>(input.path, folded.text);
  const check::Checked again = isScript ? check::checkScript(source, library) : recording::read(source, library);
  if (const std::optional<std::string> change = changedMeaning(checked, again)) {
    fmt::print(stderr, "{} is left as it is: folded, {}\n", input.path, *change);
    return Folding::Refused;
  }
  if (!onlyReport && !rewriteOrComplain(input.path, folded.text)) return Folding::Refused;
  fmt::print("{}: {} {} raw {} into {}\n", input.path, onlyReport ? "would fold" : "folded", folded.rawSteps,
             folded.rawSteps == 1 ? "step" : "steps", folded.domainSteps);
  return Folding::Done;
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
      const Folding folding = foldFile(project, inputs[index], results[index], onlyReport);
      anyFolds |= folding == Folding::Done;
      anyBroken |= folding == Folding::Refused;
    } else {
      printDiagnostics(results[index].diagnostics);
      anyBroken |= hasErrors(results[index].diagnostics);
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
