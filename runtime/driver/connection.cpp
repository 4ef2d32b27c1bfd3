#include "runtime/driver/connection.h"

#include "runtime/wire/wire.h"

namespace uit {

void ProbeConnection::send(const std::string& line) {
  outgoing_.erase(0, std::exchange(sent_, 0)).append(line);
  sendWhatFits();
}

void ProbeConnection::sendWhatFits() {
  if (sent_ < outgoing_.size()) sent_ += peer_.sendWhatFits(std::string_view(outgoing_).substr(sent_));
}

void ProbeConnection::disconnect() {
  peer_ = Channel();
  outgoing_.clear();
  sent_ = 0;
  incoming_ = {};
}

std::optional<std::string> ProbeConnection::nextLine() {
  if (!peer_) peer_ = listener_.accept();
  if (!peer_) return std::nullopt;
  sendWhatFits();
  while (true) {
    std::optional<std::string> line = incoming_.takeLine();
    if ((line ? line->size() : incoming_.waiting().size()) > wire::messageLimit) {
      disconnect();
      throw Failure(Reason::AppError, "a message from the probe is over the limit of 64 MiB");
    }
    if (line) return line;
    const Received received = peer_.receive(incoming_);
    if (received == Received::End) disconnect();
    if (received != Received::Bytes) return std::nullopt;
  }
}

}  // namespace uit
