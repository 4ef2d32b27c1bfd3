#include "compiler/format/format.h"

#include <CLI/CLI.hpp>

#include "compiler/syntax/tree.h"
#include "tools/uit/findings.h"

namespace uit::cli {
namespace {

struct FormatOptions {
  std::vector<std::string> paths;
  bool check = false;
};

// False if the file is left in another style.
bool formatFile(const std::string& path, bool onlyReport) {
  const SourcePtr source = readSource(path);
  const std::optional<std::string> text = format::formatSource(source);
  if (!text) {
    Diagnostics diagnostics(source);
    syntax::parse(diagnostics);
    printDiagnostics(diagnostics.sorted());
    return false;
  }
  if (*text == source->text()) return true;
  if (!onlyReport) {
    if (!rewriteOrComplain(path, *text)) return false;
    fmt::print("formatted {}\n", path);
    return true;
  }
  const auto difference = std::ranges::mismatch(source->text(), *text).in1 - source->text().data();
  Diagnostics diagnostics(source);
  const auto offset = static_cast<std::uint32_t>(difference);
  diagnostics.report(Code::Unformatted, {offset, offset}, "`uit fmt` would change this file, first here");
  printDiagnostics(diagnostics.all());
  return false;
}

int formatPaths(const FormatOptions& options, const Invocation& invocation) {
  std::vector<Input> inputs = Project(invocation.configFile).expand(options.paths);
  if (inputs.empty()) throw Refusal("there is no script or vocabulary to format");
  std::erase_if(inputs, [](const Input& input) {
    return input.kind() != FileKind::Script && input.kind() != FileKind::Vocabulary;
  });
  int status = Clean;
  for (const Input& input : inputs) {
    if (!formatFile(input.path, options.check)) status = Findings;
  }
  return status;
}

}  // namespace

void addFormat(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<FormatOptions>();
  CLI::App& command = *program.add_subcommand("fmt", "Rewrite scripts and vocabularies in the one style");
  command.add_option("paths", options->paths, "Files or folders; with none, the project's tests")->type_name("PATH");
  command.add_flag("--check", options->check, "Only report the files that would change");
  command.callback([options, &invocation] { invocation.status = formatPaths(*options, invocation); });
}

}  // namespace uit::cli
