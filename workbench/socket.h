// How `uit agent` reaches the workbench of its project: one request and one answer for each connection to a local
// socket in the private folder.
#pragma once

#include <functional>
#include <optional>

#include "common/system/channel.h"
#include "compiler/project/config.h"

namespace uit::workbench {

// One for each uit.toml, or without one for each working folder.
std::string socketOf(const Config& config);

// The request is one line. Nothing if nobody listens. Throws a Refusal, and hangs up, once `cancellation` is ready.
std::optional<std::string> askSocket(const std::string& path, const std::string& request, Waitable cancellation = {});

// Waits until someone listens there, or that process has ended. Gives whether it is the one.
bool awaitListener(const std::string& path, ProcessId process);

class Listener {
 public:
  // Listens to nothing if another process has the socket.
  explicit Listener(const std::string& path);

  explicit operator bool() const { return listener_.has_value(); }
  // Answers one request, if one comes in time. The Waitable becomes ready if the asker hangs up.
  void serve(Duration patience, const std::function<std::string(const std::string&, Waitable)>& answer);
  void close() { listener_.reset(); }

 private:
  std::optional<ChannelListener> listener_;
};

}  // namespace uit::workbench
