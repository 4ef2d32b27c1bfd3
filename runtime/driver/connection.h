#pragma once

#include <optional>
#include <string>

#include "runtime/driver/system/descriptor.h"

namespace uit {

// The driver's end of the socket to the probe. Nothing here waits. It listens for as long as it lives, because a
// launcher may run one Qt program after another; one is connected at a time.
class ProbeConnection {
 public:
  explicit ProbeConnection(std::string path);
  ~ProbeConnection();

  const std::string& path() const { return path_; }
  bool isOpen() const { return static_cast<bool>(peer_); }
  // Asked of the kernel, because an app in a container knows itself by another number.
  pid_t peerProcess() const;

  // What to wait on before the next call of nextLine().
  int readable() const { return peer_ ? peer_.get() : listener_.get(); }
  int writable() const { return sent_ < outgoing_.size() ? peer_.get() : -1; }

  void send(const std::string& line);
  // Sends and receives what it can, and gives a whole line if there is one. Throws for a line over the limit.
  std::optional<std::string> nextLine();

 private:
  void sendWhatFits();
  void disconnect();

  std::string path_;
  Descriptor listener_;
  Descriptor peer_;
  std::string outgoing_;
  std::size_t sent_ = 0;
  std::string incoming_;
};

}  // namespace uit
