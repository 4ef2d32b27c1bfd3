#pragma once

#include <mutex>
#include <thread>

#include "common/system/channel.h"
#include "common/system/process.h"
#include "runtime/driver/output.h"
#include "runtime/wire/wire.h"

namespace uit {

// The runner's end of the streams to one run of uit-host. When it closes, the host ends all that it has started.
class HostLink {
 public:
  // Runs the command with `uit-host` as one more word. Throws an APP_ERROR unless a host of this version greets.
  explicit HostLink(const std::vector<std::string>& command);
  HostLink(const HostLink&) = delete;
  ~HostLink();

  // Throws an APP_ERROR that names the host if the connection is lost.
  wire::Reply exchange(const wire::Request& request);

 private:
  void awaitGreeting();
  void queue(std::string_view bytes);
  // Nothing if the host's output has ended, or it has given no sign of life for this long.
  std::optional<std::string> awaitLine(Duration patience);
  Failure lossOfHost(const std::string& message, Duration patience);

  std::string name_;
  Output errors_;
  Channel channel_;
  std::optional<ProcessTree> command_;
  LineBuffer incoming_;
  bool hasEnded_ = false;
  bool isSilent_ = false;
  std::mutex sending_;
  std::string outgoing_;
  std::size_t sent_ = 0;
  Latch closing_;
  std::thread pulse_;
};

}  // namespace uit
