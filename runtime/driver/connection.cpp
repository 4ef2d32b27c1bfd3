#include "runtime/driver/connection.h"

namespace uit {
namespace {

constexpr std::size_t readAheadLimit = 1000;

[[noreturn]] void refuseProtocol(Int protocol) {
  throw Failure(Reason::AppError,
                "the probe is of another version of uit: it speaks protocol " + std::to_string(protocol) +
                    ", and this uit speaks " + std::to_string(wire::protocolVersion),
                {"build the probe again from this version of uit, or correct UIT_PROBE_DIR"});
}

}  // namespace

void ProbeConnection::send(const wire::Request& request) {
  outgoing_.erase(0, std::exchange(sent_, 0)).append(wire::encode(request));
  sendWhatFits();
}

void ProbeConnection::sendWhatFits() {
  if (sent_ < outgoing_.size()) sent_ += channel_.sendWhatFits(std::string_view(outgoing_).substr(sent_));
}

void ProbeConnection::disconnect() {
  channel_ = Channel();
  outgoing_.clear();
  sent_ = 0;
  incoming_ = {};
}

std::optional<std::string> ProbeConnection::nextLine() {
  if (!channel_) return std::nullopt;
  sendWhatFits();
  while (true) {
    std::optional<std::string> line = incoming_.takeLine();
    if ((line ? line->size() : incoming_.waiting().size()) > wire::messageLimit) {
      disconnect();
      throw Failure(Reason::AppError, "a message from the probe is over the limit of 64 MiB");
    }
    if (line) return line;
    const Received received = channel_.receive(incoming_);
    if (received == Received::End) disconnect();
    if (received != Received::Bytes) return std::nullopt;
  }
}

std::optional<wire::FromProbe> ProbeConnection::receive() {
  const std::optional<std::string> line = nextLine();
  if (!line) return std::nullopt;
  wire::FromProbe message = wire::decodeFromProbe(*line);
  if (const auto* greeting = std::get_if<wire::Greeting>(&message)) {
    if (greeting->protocol != wire::protocolVersion) refuseProtocol(greeting->protocol);
    greeting_ = *greeting;
  }
  // The probe of uit 0.1 greets with a reply.
  if (!greeting_ && std::holds_alternative<wire::Reply>(message)) refuseProtocol(1);
  return message;
}

std::optional<wire::FromProbe> ProbeConnection::nextMessage() {
  if (readAhead_.empty()) return receive();
  wire::FromProbe message = std::move(readAhead_.front());
  readAhead_.pop_front();
  return message;
}

void ProbeConnection::readAhead() {
  while (std::optional<wire::FromProbe> message = receive()) {
    if (readAhead_.size() < readAheadLimit || !std::holds_alternative<wire::Notice>(*message))
      readAhead_.push_back(std::move(*message));
  }
}

}  // namespace uit
