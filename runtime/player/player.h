// Runs a plan. It makes the calls on uit::Client that the plan's generated C++ would make, and no others.
#pragma once

#include <uit/client.h>

#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "compiler/plan/plan.h"
#include "runtime/player/plugins.h"
#include "runtime/player/watcher.h"

namespace uit {

struct PlayOptions {
  // The app has been used by another test, so this one starts with `Reset the app`.
  bool resetFirst = false;
  // Asked when the test has gone well: whether its app stays for another. Without it, the app ends.
  std::function<bool()> keepsApp;
  // Where the file's tests share what `before all` has left. Without it, that runs for this test alone.
  Preparation* preparation = nullptr;
};

class Player {
 public:
  // The script's providers and each `whenever` are offered to the client for as long as the player lives.
  Player(Client& ui, const plan::Script& script, const Plugins& plugins, Watcher* watcher = nullptr);

  Outcome play(const plan::Test& test, const PlayOptions& options = {});
  // Runs `before all`, `before each` and the test's statements, all or those up to a line, and leaves the app as it
  // then is.
  Outcome playPart(const plan::Test& test, std::optional<int> lastLine = {});
  // Runs statements of the script's file. Throws Failure.
  void run(const plan::Body& body, std::optional<int> lastLine = {});
  // The same, for a body whose first variables have these values. Gives those of all its variables.
  std::vector<Value> runWith(const plan::Body& body, std::vector<Value> values);
  // Takes one value for each parameter. Gives a read's value; a check that does not hold throws.
  Value invoke(const plan::Step& step, std::vector<Value> arguments);

 private:
  class Frame;
  class Handler;
  struct Provided {
    Player* player;
    const plan::Step* step;
  };

  void startAfterBeforeAll(Preparation* shared);
  Outcome placedAt(const plan::Test& test, Outcome outcome) const;

  Client& ui_;
  const plan::Script& script_;
  const Plugins& plugins_;
  Watcher* watcher_;
  Activation* innermost_ = nullptr;
  std::deque<Provided> provided_;
  std::vector<std::unique_ptr<Whenever>> handlers_;
};

// The command line of the script's `app` line, or none. Throws a Failure for an environment variable that is not set.
std::vector<std::string> appCommand(const plan::Script& script);

}  // namespace uit
