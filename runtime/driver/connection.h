#pragma once

#include <deque>
#include <optional>
#include <string>

#include "common/system/channel.h"
#include "common/system/spin_wait.h"
#include "runtime/wire/wire.h"

namespace uit {

// The driver's end of the channel to one probe. Nothing here waits.
class ProbeConnection {
 public:
  explicit ProbeConnection(Channel channel) : channel_(std::move(channel)), process_(channel_.peerProcess()) {}

  bool isOpen() const { return static_cast<bool>(channel_); }
  ProcessId process() const { return process_; }
  const std::optional<wire::Greeting>& greeting() const { return greeting_; }

  // What to wait on before the next call of nextMessage().
  Waitable readable() const { return channel_.readable(); }
  Waitable writable() const { return sent_ < outgoing_.size() ? channel_.writable() : Waitable(); }
  // Before a wait for a reply that may come at once.
  bool spinForInput() { return spin_.forInput(channel_); }

  void send(const wire::Request& request);
  // Sends and receives what it can. Throws for a message that is malformed, over the limit or of another version.
  std::optional<wire::FromProbe> nextMessage();
  // For a probe that nobody drives yet: takes in its greeting, and keeps its first messages for nextMessage().
  void readAhead();

 private:
  std::optional<std::string> nextLine();
  std::optional<wire::FromProbe> receive();
  void sendWhatFits();
  void disconnect();

  Channel channel_;
  ProcessId process_;
  SpinWait spin_;
  std::string outgoing_;
  std::size_t sent_ = 0;
  LineBuffer incoming_;
  std::deque<wire::FromProbe> readAhead_;
  std::optional<wire::Greeting> greeting_;
};

}  // namespace uit
