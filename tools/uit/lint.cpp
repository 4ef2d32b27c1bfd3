#include "compiler/lint/lint.h"

#include <llvm/ADT/STLExtras.h>

#include <CLI/CLI.hpp>

#include "tools/uit/findings.h"

namespace uit::cli {
namespace {

struct LintOptions {
  std::vector<std::string> paths;
  Format format = Format::Text;
  bool fix = false;
};

// Whether the paths leave out no file that could use their vocabularies.
bool coversProject(Project& project, const std::vector<std::string>& paths, const std::vector<Input>& inputs) {
  const auto isNamed = [&](const std::string& folder) {
    return llvm::any_of(paths, [&](const std::string& path) {
      std::error_code ignored;
      const std::filesystem::path way = std::filesystem::relative(folder, path, ignored);
      return !way.empty() && *way.begin() != "..";
    });
  };
  return paths.empty() || llvm::all_of(inputs, [&](const Input& input) {
           const Config& config = project.configOf(input.path);
           if (config.file.empty()) return !input.named;
           return config.tests.empty() ? isNamed(config.folder) : llvm::all_of(config.tests, isNamed);
         });
}

int lintPaths(const LintOptions& options, const Invocation& invocation) {
  const auto find = [&] {
    Project project(invocation.configFile);
    const std::vector<Input> inputs = project.expand(options.paths);
    if (inputs.empty()) throw Refusal("there is no script, vocabulary or recording to lint");
    std::vector<check::Checked> results = project.checkFiles(inputs);
    lint::Linter linter;
    const bool isWhole = coversProject(project, options.paths, inputs);
    if (isWhole) linter.setWholeProject(results);
    for (std::size_t index = 0; index < inputs.size(); ++index) {
      // These can only name points, so there is no habit to change.
      if (inputs[index].kind() == FileKind::ValidationScript || inputs[index].kind() == FileKind::ValidationList)
        continue;
      results[index].diagnostics = linter.lint(results[index], project.configOf(inputs[index].path));
    }
    std::vector<Diagnostic> diagnostics = diagnosticsOf(results);
    std::set<std::string> projectsSeen;
    for (const Input& input : inputs) {
      const Config& config = project.configOf(input.path);
      if (isWhole && projectsSeen.insert(config.file).second)
        llvm::append_range(diagnostics, linter.lintCode(results, config));
    }
    return diagnostics;
  };
  const std::vector<Diagnostic> diagnostics = options.fix ? fixUntilStable(find) : find();
  printDiagnostics(diagnostics, options.format);
  const auto fails = [](const Diagnostic& each) {
    // As a warning, this is about a file that may be no test at all.
    return each.severity == Severity::Error || (each.severity == Severity::Warning && each.code != Code::LostRecording);
  };
  return llvm::any_of(diagnostics, fails) ? Findings : Clean;
}

}  // namespace

void addLint(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<LintOptions>();
  CLI::App& command = *program.add_subcommand("lint", "Check files, and look for what makes tests weak or flaky");
  command.add_option("paths", options->paths, "Files or folders; with none, the project's tests")->type_name("PATH");
  addFormatOption(command, options->format);
  command.add_flag("--fix", options->fix, "Apply the fixes that the diagnostics offer");
  command.callback([options, &invocation] { invocation.status = lintPaths(*options, invocation); });
}

}  // namespace uit::cli
