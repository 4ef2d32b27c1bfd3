#include "tools/uit/findings.h"

#include <uit/failure.h>

#include <CLI/CLI.hpp>
#include <set>

#include "common/system/rewriting.h"
#include "common/system/this_process.h"
#include "compiler/diagnostics/render.h"
#include "runtime/suite/checkout.h"

namespace uit::cli {

void addFormatOption(CLI::App& command, Format& format) {
  const auto choose = [&format](const std::string& name) {
    format = name == "json" ? Format::Json : name == "github" ? Format::Github : Format::Text;
  };
  command.add_option_function<std::string>("--format", choose, "How to print the diagnostics")
      ->check(CLI::IsMember({"text", "json", "github"}));
}

std::vector<Diagnostic> diagnosticsOf(const std::vector<check::Checked>& results) {
  std::vector<Diagnostic> all;
  for (const check::Checked& result : results)
    all.insert(all.end(), result.diagnostics.begin(), result.diagnostics.end());
  return all;
}

void printDiagnostics(std::span<const Diagnostic> diagnostics, Format format) {
  if (format == Format::Json) return fmt::print("{}", renderJson(diagnostics));
  const bool colour = isTerminal(stderr) && !std::getenv("NO_COLOR");
  for (const Diagnostic& diagnostic : diagnostics) {
    if (format == Format::Github) {
      fmt::print("{}", renderGithub(diagnostic, suite::pathInCheckout(diagnostic.file->path())));
    } else {
      fmt::print(stderr, "{}", renderText(diagnostic, colour));
    }
  }
}

bool rewriteOrComplain(const std::string& path, std::string_view text) {
  try {
    rewriteFile(path, text);
    return true;
  } catch (const Failure& failure) {
    fmt::print(stderr, "uit: error: {}\n", failure.what());
    return false;
  }
}

std::vector<Diagnostic> fixUntilStable(const std::function<std::vector<Diagnostic>()>& find) {
  // A fix can bring the next mistake of its line to light. The bound is for two fixes that would undo each other.
  constexpr int mostRounds = 50;
  std::set<std::string> unwritable;
  for (int round = 0;; ++round) {
    std::vector<Diagnostic> diagnostics = find();
    std::map<const SourceFile*, std::vector<Diagnostic>> fixable;
    for (const Diagnostic& diagnostic : diagnostics) {
      if (diagnostic.fix && !diagnostic.fix->isGuess && !unwritable.contains(diagnostic.file->path()))
        fixable[diagnostic.file.get()].push_back(diagnostic);
    }
    if (fixable.empty() || round == mostRounds) return diagnostics;
    for (const auto& [file, own] : fixable) {
      const Fixed fixed = applyFixes(*file, own);
      if (!rewriteOrComplain(file->path(), fixed.text)) {
        unwritable.insert(file->path());
        continue;
      }
      for (const Diagnostic* each : fixed.applied) fmt::print(stderr, "{}", renderApplied(*each, *each->fix));
    }
  }
}

}  // namespace uit::cli
