#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "common/system/process.h"
#include "runtime/driver/connection.h"
#include "runtime/driver/sandbox.h"

namespace uit {

// All that comes of one command: its processes, and the probes in them that nobody drives yet. There may be many, as a
// launcher runs one Qt program after another, and an app starts others or itself again.
class AppProcesses {
 public:
  AppProcesses(const std::vector<std::string>& command, const Environment& environment, const Sandbox& sandbox,
               const Handle& output);

  // Null after endAll().
  const ProcessTree* tree() const { return tree_ ? &*tree_ : nullptr; }
  std::vector<ProcessState> running() const { return tree_ ? tree_->running() : std::vector<ProcessState>(); }
  void endAll() { tree_.reset(); }

  // Takes in what has arrived, without waiting.
  void update();
  void addWaitables(std::vector<Waitable>& waitables) const;

  struct Arrival {
    // Counts from 1, in the order in which the probes have connected.
    std::size_t number = 0;
    std::unique_ptr<ProbeConnection> connection;
  };
  using Filter = std::function<bool(const Arrival&)>;

  std::size_t arrivalsSoFar() const { return arrivalCount_; }
  const std::vector<Arrival>& waiting() const { return waiting_; }
  // The earliest that fits, or null.
  std::unique_ptr<ProbeConnection> take(const Filter& fits);
  void forgetClosed();

 private:
  // Before the processes, so that they are killed before they could see these close.
  ChannelListener listener_;
  std::vector<Arrival> waiting_;
  std::size_t arrivalCount_ = 0;
  std::optional<ProcessTree> tree_;
};

}  // namespace uit
