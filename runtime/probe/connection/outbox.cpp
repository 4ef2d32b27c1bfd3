#include "runtime/probe/connection/outbox.h"

#include <utility>

namespace uit::probe {

Outbox::Outbox(const Channel& channel, QObject* parent)
    : channel_(channel), room_(channel.writable(), parent, [this] { onRoom(); }) {
  room_.setEnabled(false);
}

void Outbox::sendWhatFits() { backlog_.erase(0, channel_.sendWhatFits(backlog_)); }

void Outbox::post(std::string_view line) {
  {
    const std::lock_guard lock(mutex_);
    if (isClosed_) return;
    const bool isTakenCareOf = isFlushing_ || !backlog_.empty();
    backlog_ += line;
    if (!isFlushing_) sendWhatFits();
    if (isTakenCareOf || backlog_.empty()) return;
  }
  QMetaObject::invokeMethod(
      room_.context(), [this] { onRoom(); }, Qt::QueuedConnection);
}

void Outbox::postLastWords(std::string_view line) {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (lock && !isClosed_ && !isFlushing_ && backlog_.empty()) channel_.sendWhatFits(line);
}

void Outbox::onRoom() {
  std::unique_lock lock(mutex_);
  if (!isClosed_) sendWhatFits();
  const bool needsRoom = !isClosed_ && !backlog_.empty();
  lock.unlock();
  room_.setEnabled(needsRoom);
}

void Outbox::send(std::string_view line) {
  std::unique_lock lock(mutex_);
  if (isClosed_) return;
  backlog_ += line;
  isFlushing_ = true;
  while (!backlog_.empty()) {
    const std::string bytes = std::exchange(backlog_, {});
    lock.unlock();
    channel_.sendAll(bytes);
    lock.lock();
  }
  isFlushing_ = false;
}

void Outbox::close() {
  send({});
  room_.setEnabled(false);
  const std::lock_guard lock(mutex_);
  isClosed_ = true;
}

}  // namespace uit::probe
