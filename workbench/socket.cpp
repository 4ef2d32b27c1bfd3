#include "workbench/socket.h"

#include <fmt/core.h>
#include <llvm/Support/xxhash.h>

#include "common/system/folders.h"
#include "runtime/driver/waiting.h"
#include "workbench/folders.h"

namespace uit::workbench {
namespace {

void sendWhole(const Channel& channel, std::string_view bytes) {
  channel.sendAll(bytes);
  channel.finishSending();
}

}  // namespace

std::string socketOf(const Config& config) {
  const std::string project = std::filesystem::weakly_canonical(config.file.empty() ? "." : config.file);
  return fmt::format("{}/{:016x}.socket", privateFolder(), llvm::xxHash64(project));
}

std::optional<std::string> askSocket(const std::string& path, const std::string& request) {
  const Channel channel = Channel::tryConnect(path);
  if (!channel) return std::nullopt;
  sendWhole(channel, request);
  std::string answer = channel.receiveAll(fileLimit);
  if (answer.empty()) throw Refusal("the agent ended before it answered");
  return answer;
}

Listener::Listener(const std::string& path) {
  // Two that start at once must not both take the socket for one that was left behind.
  const FolderLock lock(privateFolder());
  if (Channel::tryConnect(path)) return;
  ChannelListener::freeAddress(path);
  listener_.emplace(path);
}

void Listener::leave() {
  if (listener_) listener_->leave();
  close();
}

void Listener::serve(Duration patience, const std::function<std::string(const std::string&)>& answer) {
  if (!awaitUnlessInterrupted({listener_ ? listener_->readable() : Waitable()}, deadlineIn(patience))) return;
  const Channel peer = listener_ ? listener_->accept() : Channel();
  if (!peer) return;
  peer.setPatience(std::chrono::seconds(10));
  if (const std::string request = peer.receiveAll(fileLimit); !request.empty()) sendWhole(peer, answer(request));
}

}  // namespace uit::workbench
