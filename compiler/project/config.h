#pragma once

#include <uit/incident.h>
#include <uit/value.h>

#include <map>
#include <optional>

#include "compiler/diagnostics/diagnostic.h"
#include "compiler/project/files.h"

namespace uit {

// A uit.toml. All its paths are absolute here.
struct Config {
  // Both empty for a project without one.
  std::string file;
  std::string folder;

  std::vector<std::string> tests;
  std::vector<std::string> vocabularies;
  std::vector<std::string> plugins;
  std::vector<std::string> sources;
  std::vector<std::string> command;
  std::vector<std::pair<std::string, std::string>> environment;
  std::optional<Duration> stepTimeout;
  std::optional<Duration> testTimeout;
  IncidentRules incidents;
  bool killsApp = false;
  std::vector<std::string> host;
  std::vector<std::string> adapters;
  std::vector<std::string> languages;
  std::vector<std::string> screens;
  bool onX11 = false;
  std::string font;
  bool skipsAnimations = false;
  // The rules that [lint] sets. One that is off has no severity.
  std::map<Code, std::optional<Severity>> lintLevels;
  // Names on the app's screen that are not in its `sources`.
  std::vector<std::string> knownLabels;
};

// Throws a Refusal with the file's line.
Config parseConfig(const SourcePtr& source);

// "500 ms", "2s" or "1 min".
std::optional<Duration> parseDuration(std::string_view text);
// The app runs in a folder of its own, so a program with a slash in its name, and an argument that names a file in
// `folder`, become absolute.
std::vector<std::string> anchorCommand(std::vector<std::string> command, const std::filesystem::path& folder);

}  // namespace uit
