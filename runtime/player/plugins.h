// The `code` steps of the plugin libraries that uit.toml lists.
#pragma once

#include <uit/plugin.h>

#include <map>
#include <string>
#include <vector>

#include "compiler/plan/plan.h"

namespace uit {

class Plugins {
 public:
  // Finds the body of each `code` step among these. Libraries are loaded only if there is one. Throws a BAD_INPUT
  // Failure that names a library which is missing or stale.
  void load(const std::vector<const plan::Step*>& steps, const std::vector<std::string>& libraries);
  // Throws a CAPABILITY_GAP Failure for a step that was not loaded.
  const CodeStep& bodyOf(const plan::Step& step) const;

 private:
  std::map<const plan::Step*, const CodeStep*> bodies_;
};

}  // namespace uit
