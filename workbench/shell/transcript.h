// The lines that have passed in a shell, and the test that they make.
#pragma once

#include "workbench/console.h"

namespace uit::shell {

struct Entry {
  check::Typed typed;
  // Whether it reaches an act, or a read with side effects.
  bool changesApp = false;
};

struct Heading {
  std::string title;
  // Empty where uit.toml names the app.
  std::vector<std::string> app;
  // The variables that the lines found in place. The test declares those that they use.
  std::vector<std::pair<std::string, std::string>> givenValues;
};

// A formatted script with one test, which uses just the vocabularies that the lines need of those that `host` has.
std::string scriptOf(const std::vector<Entry>& entries, const plan::Script& host, const Heading& heading);

}  // namespace uit::shell
