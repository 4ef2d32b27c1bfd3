#include "runtime/driver/connection.h"

#include <sys/socket.h>
#include <sys/un.h>

#include <array>

#include "runtime/driver/waiting.h"
#include "runtime/wire/wire.h"

namespace uit {

ProbeConnection::ProbeConnection(std::string path)
    : path_(std::move(path)), listener_(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)) {
  sockaddr_un address{.sun_family = AF_UNIX};
  path_.copy(address.sun_path, sizeof address.sun_path - 1);
  if (!listener_ || ::bind(listener_.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) != 0 ||
      ::listen(listener_.get(), SOMAXCONN) != 0) {
    throw systemFailure("listen on " + path_);
  }
}

ProbeConnection::~ProbeConnection() { ::unlink(path_.c_str()); }

pid_t ProbeConnection::peerProcess() const {
  ucred peer{};
  socklen_t size = sizeof peer;
  ::getsockopt(peer_.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size);
  return peer.pid;
}

void ProbeConnection::send(const std::string& line) {
  outgoing_.erase(0, std::exchange(sent_, 0)).append(line);
  sendWhatFits();
}

void ProbeConnection::sendWhatFits() {
  if (writable() < 0) return;
  const ssize_t size = ::send(peer_.get(), &outgoing_[sent_], outgoing_.size() - sent_, MSG_NOSIGNAL);
  if (size > 0) sent_ += size;
}

void ProbeConnection::disconnect() {
  peer_ = Descriptor();
  outgoing_.clear();
  sent_ = 0;
  incoming_.clear();
}

std::optional<std::string> ProbeConnection::nextLine() {
  if (!peer_) peer_ = Descriptor(::accept4(listener_.get(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK));
  if (!peer_) return std::nullopt;
  sendWhatFits();
  std::array<char, 65536> chunk;
  std::size_t end = incoming_.find('\n');
  while (end == std::string::npos) {
    const ssize_t size = ::read(peer_.get(), chunk.data(), chunk.size());
    if (size < 0 && errno == EAGAIN) return std::nullopt;
    if (size <= 0) {
      disconnect();
      return std::nullopt;
    }
    incoming_.append(chunk.data(), size);
    end = incoming_.find('\n', incoming_.size() - size);
    if (std::min(end, incoming_.size()) > wire::messageLimit) {
      disconnect();
      throw Failure(Reason::AppError, "a message from the probe is over the limit of 64 MiB");
    }
  }
  std::string line = incoming_.substr(0, end + 1);
  incoming_.erase(0, end + 1);
  return line;
}

}  // namespace uit
