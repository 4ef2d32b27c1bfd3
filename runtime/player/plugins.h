// The `code` steps of the plugin libraries that uit.toml lists.
#pragma once

#include <uit/plugin.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compiler/plan/plan.h"

namespace uit {

class Plugins {
 public:
  // Finds the body of each `code` step among these. Libraries are loaded only if there is one. Throws a BAD_INPUT
  // Failure that names a library which is missing, or is from another version of uit.
  void load(const std::vector<const plan::Step*>& steps, const std::vector<std::string>& libraries);
  // Why one of these loaded steps cannot run, as far as that is known before it calls other steps.
  std::optional<Failure> staleness(const std::vector<const plan::Step*>& steps) const;
  // Throws a BAD_INPUT Failure if the step, or one that its C++ calls, has changed since its plugin was built. Throws a
  // CAPABILITY_GAP for a step that was not loaded.
  Value run(const plan::Step& step, Client& ui, const Arguments& arguments) const;

 private:
  struct Body {
    std::string library;
    // Null if the plugin is stale, and then `change` says why.
    const CodeStep* code = nullptr;
    std::string change;
  };

  static Body findBody(const plan::Step& step, const std::vector<std::string>& libraries);

  std::map<const plan::Step*, Body> bodies_;
};

}  // namespace uit
