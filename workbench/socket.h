// How `uit agent` reaches the workbench of its project: one request and one answer for each connection to a local
// socket in the private folder.
#pragma once

#include <functional>
#include <optional>

#include "compiler/project/config.h"
#include "runtime/driver/system/descriptor.h"

namespace uit::workbench {

// One for each uit.toml, or without one for each working folder.
std::string socketOf(const Config& config);

// Nothing if nobody listens.
std::optional<std::string> askSocket(const std::string& path, const std::string& request);

class Listener {
 public:
  // Listens to nothing if another process has the socket.
  explicit Listener(std::string path);
  ~Listener();

  explicit operator bool() const { return static_cast<bool>(socket_); }
  // Answers one request, if one comes in time.
  void serve(Duration patience, const std::function<std::string(const std::string&)>& answer);
  void close();
  // Leaves the socket to a child process.
  void leave() { socket_ = Descriptor(); }

 private:
  std::string path_;
  Descriptor socket_;
};

}  // namespace uit::workbench
