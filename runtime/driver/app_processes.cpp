#include "runtime/driver/app_processes.h"

#include <algorithm>
#include <atomic>

#include "runtime/driver/environment.h"

namespace uit {
namespace {

std::string newSocketIn(const Sandbox& sandbox) {
  static std::atomic<unsigned> count = 0;
  return sandbox.root() + "/s" + std::to_string(++count);
}

}  // namespace

AppProcesses::AppProcesses(const std::vector<std::string>& command, const Environment& environment,
                           const Sandbox& sandbox, const Handle& output)
    : listener_(newSocketIn(sandbox)) {
  tree_.emplace(sandbox.launchOf(command, withProbe(environment, sandbox, listener_.address())), output, output);
}

void AppProcesses::update() {
  if (tree_) tree_->update();
  while (Channel channel = listener_.accept())
    waiting_.push_back({++arrivalCount_, std::make_unique<ProbeConnection>(std::move(channel))});
  for (const Arrival& arrival : waiting_) arrival.connection->readAhead();
}

void AppProcesses::addWaitables(std::vector<Waitable>& waitables) const {
  if (tree_) waitables.push_back(tree_->news());
  waitables.push_back(listener_.readable());
  for (const Arrival& arrival : waiting_) waitables.push_back(arrival.connection->readable());
}

std::unique_ptr<ProbeConnection> AppProcesses::take(const Filter& fits) {
  const auto found = std::ranges::find_if(waiting_, fits);
  if (found == waiting_.end()) return nullptr;
  std::unique_ptr<ProbeConnection> connection = std::move(found->connection);
  waiting_.erase(found);
  return connection;
}

void AppProcesses::forgetClosed() {
  std::erase_if(waiting_, [](const Arrival& arrival) { return !arrival.connection->isOpen(); });
}

}  // namespace uit
