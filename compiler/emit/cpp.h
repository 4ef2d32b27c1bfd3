// A plan as C++: one typed function for each step, and one Catch2 test case for each test.
#pragma once

#include <uit/incident.h>

#include <optional>

#include "compiler/plan/plan.h"

namespace uit::emit {

// What the project's uit.toml says about running the tests.
struct CppDefaults {
  std::vector<std::string> command;
  std::vector<std::pair<std::string, std::string>> environment;
  std::optional<Duration> stepTimeout;
  std::optional<Duration> testTimeout;
  IncidentRules incidents;
  bool killsApp = false;
  // By the names of their members in uit::Settings.
  std::vector<std::pair<std::string, std::vector<std::string>>> lists;
  bool onX11 = false;
  std::string font;
  bool skipsAnimations = false;
};

// `name` leads the name of each test case, which must be unique in a program.
std::string testSource(const plan::Script& script, const std::string& name, const CppDefaults& defaults);

// The name of the generated files, without ".h" or ".cpp".
std::string vocabularyFileStem(const plan::Vocabulary& vocabulary);
// There are several vocabularies only for the standard library, which is all in <uit/steps.h>.
std::string vocabularyHeader(const std::vector<const plan::Vocabulary*>& vocabularies);
std::string vocabularySource(const std::vector<const plan::Vocabulary*>& vocabularies);

}  // namespace uit::emit
