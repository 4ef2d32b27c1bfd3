// The texts that a project already uses, for completion.
#pragma once

#include <set>

#include "compiler/lsp/workspace.h"

namespace uit::lsp {

struct KnownTexts {
  // The constant names of targets.
  std::set<std::pair<Role, std::string>> names;
  // The constant texts that a step was given, by its full name and its parameter.
  std::map<std::pair<std::string, int>, std::set<std::string>> arguments;

  void add(const check::Unit& unit);
};

// Reads the whole project when it is first asked, and again only once it is told to forget.
class Labels {
 public:
  // The project's labels, with those of the open buffers as they are now.
  KnownTexts of(Workspace& workspace);
  // The strings in the app's source that could be names.
  const std::set<std::string>& ofApp(const Config& config);
  void forgetScripts() { onDisk_.reset(); }

 private:
  std::optional<KnownTexts> onDisk_;
  std::map<std::vector<std::string>, std::set<std::string>> bySources_;
};

}  // namespace uit::lsp
