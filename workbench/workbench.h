// A running app and the recording that is being made on it, by a person, an agent or both.
#pragma once

#include "common/model/paths.h"
#include "common/system/waiting.h"
#include "compiler/fold/draft.h"
#include "compiler/project/project.h"
#include "runtime/driver/driver.h"
#include "runtime/player/player.h"
#include "workbench/folders.h"

namespace uit::workbench {

class Workbench {
 public:
  // With an `output`, that file holds the recording after every change. Throws a Refusal or a Failure.
  Workbench(const std::string& configFile, Settings settings, std::string output = {}, bool timed = false);

  fold::Draft& draft() { return draft_; }
  const check::LibraryPtr& library() const { return library_; }
  const Config& config() const { return config_; }
  const Settings& settings() const { return settings_; }
  const std::string& output() const { return output_; }
  // The folder of the recording's tests, which {here} stands for.
  const std::string& testFolder() const { return testFolder_; }

  // Starts the app in a fresh process with a fresh home, as a test starts.
  void startApp();
  bool hasSnapshots() const { return snapshots_ > 0; }
  bool appIsFresh() const { return fresh_; }
  struct Ending {
    std::string words;
    bool crashed = false;
  };
  // How the app ended. Nothing while it runs.
  std::optional<Ending> ending();

  // Takes in what the person has done, and saves. With `settle`, also what the app has not yet got to.
  void poll(bool settle = false);
  // Plays an agent's step or check, and records it if it passes. `briefLimit` is a time limit that is not recorded.
  std::optional<TestFailure> perform(const plan::Statement& statement, const plan::ExprPtr& briefLimit = nullptr);
  // The same for a read, which is not recorded at all.
  std::optional<TestFailure> performRead(plan::Call call, const plan::ExprPtr& briefLimit, Value& value);
  // Plays the recording on a fresh app, and goes on recording from where it ends.
  std::optional<TestFailure> replay();
  // Asks once. Nothing if what it reads is not on screen.
  std::optional<Value> read(const plan::Call& call);
  std::string screen();
  // Just this part of it, in full.
  std::string screen(const Target& part);
  // The target's place on screen: x, y, width and height.
  std::vector<Int> boundsOf(const Target& target);
  // Gives the picture's path. If no file is named, the picture lasts as long as the workbench.
  std::string screenshot(std::string file);

  // The person's next click reaches no app, and fills in checks of what is under it: the vocabularies' first.
  void pick(bool armed);
  bool isPicking() const { return picking_; }
  struct Offers {
    std::vector<plan::Call> checks;
    // The vocabularies' other checks. They have the picked element for a target, and lack their other values.
    std::vector<fold::Action> unfilled;
    // Where on the screen the click was.
    int x = 0;
    int y = 0;
  };
  std::optional<Offers> takeOffers() { return std::exchange(offers_, std::nullopt); }
  void addOffered(const plan::Call& check);
  std::optional<TestFailure> addIfItHolds(const plan::Call& check);
  // Plays the recording as `uit run` will, in an app of its own, and writes the references of its picture checks.
  std::optional<TestFailure> takePictures();

  // Saves the recording in the format that the file's extension names.
  void save(const std::string& file);
  bool hasSaved(const std::string& file) const { return saved_.contains(absolutePath(file)); }

  // The test's title. If it is empty, the test is named after its file.
  std::string title;
  // Once this is ready, no further line is played.
  Waitable cancellation;

 private:
  void listen(bool on, bool picks = false);
  void nameSnapshot(fold::Entry& entry);
  void takeIn(const wire::RecordedStep& step);
  void takeIn(const wire::OfferedChecks& offered);
  std::vector<fold::Action> readingsOf(const plan::Call& call);
  // The reply is empty if the app cannot tell yet.
  template <class Message>
  typename Message::Reply ask(const Message& message);
  std::optional<plan::Call> withPasswordAsSecret(const plan::Call& call);
  std::optional<TestFailure> play(const plan::Script& script);

  Project project_;
  Config config_;
  std::string output_;
  std::string testFolder_;
  check::LibraryPtr library_;
  fold::Draft draft_;
  OwnFolder folder_;
  Settings settings_;
  Plugins plugins_;
  std::unique_ptr<Driver> driver_;
  std::optional<Offers> offers_;
  std::optional<std::size_t> savedVersion_;
  std::set<std::string> saved_;
  int screenshots_ = 0;
  int snapshots_ = 0;
  bool timed_;
  bool picking_ = false;
  bool fresh_ = false;
};

// Throws a Refusal unless a recording can be saved under this name.
void expectRecordingFile(const std::string& file, bool overwrite, std::string_view howToOverwrite, bool timed = false);

}  // namespace uit::workbench
