#pragma once

#include <uit/value.h>

#include <string>
#include <utility>
#include <vector>

namespace uit {

// How one test is run.
struct Settings {
  // The app's command line. A program with a slash in its name is a path from the runner's working folder.
  std::vector<std::string> command;
  std::vector<std::pair<std::string, std::string>> environment;
  Duration stepTimeout = std::chrono::seconds(10);
  Duration testTimeout = std::chrono::minutes(5);
  // The app appears on the user's display.
  bool headed = false;
  // Steps play at a person's pace, with a visible pointer and the current sentence.
  bool demo = false;
  // Where a failure's screenshot, element tree and output go. If empty, a new temporary folder.
  std::string evidenceFolder;
  // An argument of `command` that names a file in this folder, and none in the scratch folder, is passed as that file's
  // full path. If empty, the runner's working folder.
  std::string commandFolder;
};

}  // namespace uit
