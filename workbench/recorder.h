// What `uit record` is with its palette and without: a workbench that saves to a file, and that agents can join.
#pragma once

#include "workbench/socket.h"
#include "workbench/workbench.h"

namespace uit::workbench {

inline constexpr const char* recordedLanguageVariable = "UIT_RECORDED_LANGUAGE";

struct RecorderOptions {
  std::string output;
  std::string configFile;
  // The app's command line. If it is empty, uit.toml names the app.
  std::vector<std::string> command;
  bool timed = false;
  bool attaches = false;
  // As typed after --host.
  std::optional<std::string> host;
};

class Recorder {
 public:
  // From here on Ctrl+C ends the recording; a third one also stops whatever is playing.
  explicit Recorder(const RecorderOptions& options);

  Workbench& bench() { return bench_; }
  // Waits up to `patience` for an agent, and takes in the person's steps. False once the recording is over.
  bool turn(Duration patience);
  // Saves, says what was saved, and gives the exit status.
  int finish();

 private:
  Workbench bench_;
  Listener listener_;
  bool stopped_ = false;
};

// The settings that uit.toml gives, before any flag or script has a say.
Settings settingsOf(const Config& config);

}  // namespace uit::workbench
