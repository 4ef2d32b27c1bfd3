#include "workbench/socket.h"

#include <fmt/core.h>
#include <llvm/Support/xxhash.h>

#include "common/system/folders.h"
#include "runtime/driver/waiting.h"
#include "workbench/folders.h"

namespace uit::workbench {
namespace {

constexpr std::chrono::seconds patienceWithPeer(10);

std::optional<std::string> requestFrom(const Channel& peer) {
  LineBuffer buffer;
  while (buffer.waiting().size() <= fileLimit &&
         awaitUnlessInterrupted({peer.readable()}, deadlineIn(patienceWithPeer)) &&
         peer.receive(buffer) != Received::End) {
    if (std::optional<std::string> line = buffer.takeLine()) return line;
  }
  return std::nullopt;
}

}  // namespace

std::string socketOf(const Config& config) {
  const std::string project =
      std::filesystem::weakly_canonical(config.file.empty() ? "." : config.file).generic_string();
  return fmt::format("{}/{:016x}.socket", privateFolder(), llvm::xxHash64(project));
}

std::optional<std::string> askSocket(const std::string& path, const std::string& request, Waitable cancellation) {
  const Channel channel = Channel::tryConnect(path);
  if (!channel) return std::nullopt;
  channel.sendAll(request + "\n");
  awaitUnlessInterrupted({channel.readable(), cancellation}, Deadline::max());
  if (!channel.isReadable()) throw Refusal("the request was cancelled");
  std::string answer = channel.receiveAll(fileLimit);
  if (answer.empty()) throw Refusal("the agent ended before it answered");
  return answer;
}

bool awaitListener(const std::string& path, ProcessId process) {
  for (constexpr std::chrono::milliseconds pause(2);; awaitUnlessInterrupted({}, deadlineIn(pause))) {
    const std::optional<ProcessState> state = stateOf(process);
    if (const Channel channel = Channel::tryConnect(path)) return channel.peerProcess() == process;
    if (!state || state->hasEnded) throw Refusal("the agent has ended as it started");
  }
}

Listener::Listener(const std::string& path) {
  // Two that start at once must not both take the socket for one that was left behind.
  const FolderLock lock(privateFolder());
  if (Channel::tryConnect(path)) return;
  ChannelListener::freeAddress(path);
  listener_.emplace(path);
}

void Listener::serve(Duration patience, const std::function<std::string(const std::string&, Waitable)>& answer) {
  if (!awaitUnlessInterrupted({listener_ ? listener_->readable() : Waitable()}, deadlineIn(patience))) return;
  const Channel peer = listener_ ? listener_->accept() : Channel();
  if (!peer) return;
  peer.setPatience(patienceWithPeer);
  if (const std::optional<std::string> request = requestFrom(peer)) peer.sendAll(answer(*request, peer.readable()));
}

}  // namespace uit::workbench
