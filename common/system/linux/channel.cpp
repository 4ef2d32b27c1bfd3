#include "common/system/channel.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "common/system/linux/native.h"

namespace uit {
namespace {

// Takes bind or connect. Closed, with errno set, if that fails.
Handle socketAt(const std::string& path, int (*attach)(int, const sockaddr*, socklen_t), int flags = 0) {
  sockaddr_un address{.sun_family = AF_UNIX};
  path.copy(address.sun_path, sizeof address.sun_path - 1);
  Handle socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | flags, 0));
  if (socket && attach(descriptorOf(socket), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0) return socket;
  return Handle();
}

template <class Read>
Received readChunk(LineBuffer& buffer, Read read) {
  std::array<char, 65536> chunk;
  const ssize_t size = TEMP_FAILURE_RETRY(read(chunk.data(), chunk.size()));
  if (size < 0 && errno == EAGAIN) return Received::NothingYet;
  if (size <= 0) return Received::End;
  buffer.append({chunk.data(), static_cast<std::size_t>(size)});
  return Received::Bytes;
}

Received receiveChunk(const Handle& socket, LineBuffer& buffer, int flags) {
  return readChunk(buffer, [&](char* to, std::size_t size) { return ::recv(descriptorOf(socket), to, size, flags); });
}

std::size_t sendChunk(const Handle& socket, std::string_view bytes, int flags) {
  const ssize_t size =
      TEMP_FAILURE_RETRY(::send(descriptorOf(socket), bytes.data(), bytes.size(), flags | MSG_NOSIGNAL));
  return std::max<ssize_t>(size, 0);
}

}  // namespace

Channel Channel::tryConnect(const std::string& address) { return Channel(socketAt(address, ::connect)); }

Channel Channel::toProgram(Handle& input, Handle& output) {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw systemFailure("make a socket");
  input = Handle(ends[1]);
  output = Handle(::fcntl(ends[1], F_DUPFD_CLOEXEC, 0));
  return Channel(Handle(ends[0]));
}

ProcessId Channel::peerProcess() const {
  ucred peer{};
  socklen_t size = sizeof peer;
  ::getsockopt(descriptorOf(handle_), SOL_SOCKET, SO_PEERCRED, &peer, &size);
  return peer.pid;
}

Received Channel::receive(LineBuffer& buffer) const { return receiveChunk(handle_, buffer, MSG_DONTWAIT); }

bool Channel::isReadable() const {
  char next = 0;
  return ::recv(descriptorOf(handle_), &next, 1, MSG_PEEK | MSG_DONTWAIT) >= 0;
}

std::size_t Channel::sendWhatFits(std::string_view bytes) const { return sendChunk(handle_, bytes, MSG_DONTWAIT); }

void Channel::sendAll(std::string_view bytes) const {
  while (!bytes.empty()) {
    const std::size_t sent = sendChunk(handle_, bytes, 0);
    if (sent == 0) return;
    bytes.remove_prefix(sent);
  }
}

std::string Channel::receiveAll(std::size_t limit) const {
  LineBuffer buffer;
  while (buffer.waiting().size() <= limit && receiveChunk(handle_, buffer, 0) == Received::Bytes) continue;
  return std::string(buffer.waiting());
}

void Channel::setPatience(std::chrono::seconds patience) const {
  const timeval limit{.tv_sec = patience.count()};
  for (const int way : {SO_RCVTIMEO, SO_SNDTIMEO})
    ::setsockopt(descriptorOf(handle_), SOL_SOCKET, way, &limit, sizeof limit);
}

void Channel::finishSending() const { ::shutdown(descriptorOf(handle_), SHUT_WR); }

ChannelListener::ChannelListener(std::string address)
    : address_(std::move(address)), handle_(socketAt(address_, ::bind, SOCK_NONBLOCK)) {
  if (!handle_ || ::listen(descriptorOf(handle_), SOMAXCONN) != 0) throw systemFailure("listen on " + address_);
}

ChannelListener::~ChannelListener() { freeAddress(address_); }

void ChannelListener::freeAddress(const std::string& address) { ::unlink(address.c_str()); }

Channel ChannelListener::accept() const {
  return Channel(Handle(::accept4(descriptorOf(handle_), nullptr, nullptr, SOCK_CLOEXEC)));
}

Waitable standardInput() { return {STDIN_FILENO}; }

Received readStandardInput(LineBuffer& buffer) {
  return readChunk(buffer, [](char* to, std::size_t size) { return ::read(STDIN_FILENO, to, size); });
}

}  // namespace uit
