#include "workbench/socket.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <llvm/Support/xxhash.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <array>

#include "runtime/driver/waiting.h"
#include "workbench/folders.h"

namespace uit::workbench {
namespace {

// Takes bind or connect. Empty if that fails.
Descriptor socketAt(const std::string& path, int (*attach)(int, const sockaddr*, socklen_t)) {
  sockaddr_un address{.sun_family = AF_UNIX};
  path.copy(address.sun_path, sizeof address.sun_path - 1);
  Descriptor socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  return attach(socket.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0 ? std::move(socket)
                                                                                          : Descriptor();
}

void sendAll(const Descriptor& socket, std::string_view bytes) {
  for (ssize_t size = 0; !bytes.empty(); bytes.remove_prefix(size)) {
    size = ::send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (size < 0) return;
  }
  ::shutdown(socket.get(), SHUT_WR);
}

std::string receiveAll(const Descriptor& socket) {
  std::string bytes;
  std::array<char, 16384> buffer{};
  for (ssize_t size = 0;
       bytes.size() <= fileLimit && (size = ::recv(socket.get(), buffer.data(), buffer.size(), 0)) > 0;)
    bytes.append(buffer.data(), size);
  return bytes;
}

}  // namespace

std::string socketOf(const Config& config) {
  const std::string project = std::filesystem::weakly_canonical(config.file.empty() ? "." : config.file);
  return fmt::format("{}/{:016x}.socket", privateFolder(), llvm::xxHash64(project));
}

std::optional<std::string> askSocket(const std::string& path, const std::string& request) {
  const Descriptor socket = socketAt(path, ::connect);
  if (!socket) return std::nullopt;
  sendAll(socket, request);
  std::string answer = receiveAll(socket);
  if (answer.empty()) throw Refusal("the agent ended before it answered");
  return answer;
}

Listener::Listener(std::string path) : path_(std::move(path)) {
  // Two that start at once must not both take the socket for one that was left behind.
  const Descriptor lock(::open(privateFolder().c_str(), O_RDONLY | O_CLOEXEC));
  ::flock(lock.get(), LOCK_EX);
  if (socketAt(path_, ::connect)) return;
  ::unlink(path_.c_str());
  socket_ = socketAt(path_, ::bind);
  if (!socket_ || ::listen(socket_.get(), SOMAXCONN) != 0) throw systemFailure("listen at " + path_);
}

Listener::~Listener() { close(); }

void Listener::close() {
  if (socket_) ::unlink(path_.c_str());
  socket_ = Descriptor();
}

void Listener::serve(Duration patience, const std::function<std::string(const std::string&)>& answer) {
  if (!awaitReadable({socket_.get()}, deadlineIn(patience))) return;
  const Descriptor peer(::accept4(socket_.get(), nullptr, nullptr, SOCK_CLOEXEC));
  const timeval limit{.tv_sec = 10};
  for (const int way : {SO_RCVTIMEO, SO_SNDTIMEO}) ::setsockopt(peer.get(), SOL_SOCKET, way, &limit, sizeof limit);
  if (const std::string request = receiveAll(peer); !request.empty()) sendAll(peer, answer(request));
}

}  // namespace uit::workbench
