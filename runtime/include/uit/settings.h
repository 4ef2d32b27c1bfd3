#pragma once

#include <uit/incident.h>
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
  // A snapshot that is missing or differs is written, and its check holds.
  bool updateSnapshots = false;
  IncidentRules incidents = {};
  // The app is killed when the test ends, with no chance to run its own last code.
  bool killsApp = false;
  // The environment variables whose values are hidden from the start, before any line has read them as secrets.
  std::vector<std::string> secrets = {};
  // The probe looks at each new screen, for the summary of `uit run --audit` and of `uit run --coverage`.
  bool audit = false;
  bool coverage = false;
  // For a report: the screen after each act is kept, and each step marks its part of the app's output.
  bool takesPictures = false;
  bool marksOutput = false;
  // The test uses the app that `uit launch` has started, and leaves it running.
  bool attaches = false;
  // A command that runs one more word on another machine, such as {"ssh", "pi@panel"}. The app runs there.
  std::vector<std::string> host = {};
  // Qt accessibility plugins that describe the app's own widgets.
  std::vector<std::string> adapters = {};
  // The app's UI language, such as "de" or "pseudo", and its screen, such as "800x480@2". Empty for the usual ones.
  std::string language = {};
  std::string screen = {};
  // runTest() runs the test once for each combination of these, in place of the two above.
  std::vector<std::string> languages = {};
  std::vector<std::string> screens = {};
  // The app's own files and folders. Its .ts files there give the English of its text ids.
  std::vector<std::string> sources = {};
  // Unless it is headed, the app shows on a private X server with OpenGL, and not on Qt's offscreen platform.
  bool onX11 = false;
  // The family of the app's default font. If empty, the system chooses.
  std::string font = {};
  // Finite animations run to their end at once, unless the clock is frozen.
  bool skipsAnimations = false;
};

// The settings of a test written in C++: these, with the app that setApp() named in place of their own, and then
// the environment variables UIT_APP, UIT_TIMEOUT_MS, UIT_HEADED, UIT_STRICT, UIT_UPDATE_SNAPSHOTS,
// UIT_HOST, UIT_LANGUAGE and UIT_SCREEN.
Settings testSettings(Settings settings = {});
// uit_add_tests() calls this with its APP.
void setApp(std::vector<std::string> command);

// Whether UIT_STRICT is 1.
bool environmentIsStrict();

// What `{env(name)}` gives. Throws a BAD_INPUT Failure if it is not set.
Text environmentVariable(const Text& name);
// The command line of a script's `app` line: a program with a slash in its name is a path from the script's folder.
std::vector<std::string> appCommand(const std::string& folder, std::vector<std::string> command);

}  // namespace uit
