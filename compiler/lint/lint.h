// What compiles and is still likely to be wrong, flaky or forgotten.
#pragma once

#include <map>
#include <set>

#include "compiler/check/script.h"
#include "compiler/project/config.h"

namespace uit::lint {

class AppLabels;

// Steps and constants of vocabularies, each as its vocabulary's file and the offset of its name.
using Declarations = std::set<std::pair<std::string, std::uint32_t>>;

// Reads each app's source once, so a command makes one of these and an editor makes another when that source changes.
class Linter {
 public:
  // All the diagnostics of a file that was checked with Keep::Plan: the checker's own and, unless an error
  // leaves the file's structure in doubt, the lint rules'. Throws a Refusal if the config's `sources` cannot be read.
  std::vector<Diagnostic> lint(const check::Checked& checked, const Config& config);

  // The findings in the C++ of the config's project, whose scripts and vocabularies are `files`.
  std::vector<Diagnostic> lintCode(std::span<const check::Checked> files, const Config& config);

  // Says that these are all the files that use their vocabularies, which turns on the rule unused-in-project.
  void setWholeProject(std::span<const check::Checked> files);

 private:
  const AppLabels* labelsOf(const Config& config);

  std::map<std::vector<std::string>, std::shared_ptr<const AppLabels>> labels_;
  std::optional<Declarations> usedInProject_;
};

}  // namespace uit::lint
