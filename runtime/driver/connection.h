#pragma once

#include <optional>
#include <string>

#include "common/system/channel.h"
#include "common/system/spin_wait.h"

namespace uit {

// The driver's end of the channel to the probe. It listens for as long as it lives, because a launcher may run one Qt
// program after another; one is connected at a time.
class ProbeConnection {
 public:
  explicit ProbeConnection(std::string address) : listener_(std::move(address)) {}

  const std::string& address() const { return listener_.address(); }
  bool isOpen() const { return static_cast<bool>(peer_); }
  ProcessId peerProcess() const { return peer_.peerProcess(); }

  // What to wait on before the next call of nextLine().
  Waitable readable() const { return peer_ ? peer_.readable() : listener_.readable(); }
  Waitable writable() const { return sent_ < outgoing_.size() ? peer_.writable() : Waitable(); }
  // Before a wait for a reply that may come at once.
  void spinForInput() { spin_.forInput(peer_); }

  // These two never wait.
  void send(const std::string& line);
  // Sends and receives what it can, and gives a whole line if there is one. Throws for a line over the limit.
  std::optional<std::string> nextLine();

 private:
  void sendWhatFits();
  void disconnect();

  ChannelListener listener_;
  Channel peer_;
  SpinWait spin_;
  std::string outgoing_;
  std::size_t sent_ = 0;
  LineBuffer incoming_;
};

}  // namespace uit
