// The lines on their way to the driver, in the order in which any thread has posted them.
#pragma once

#include <mutex>

#include "common/system/channel.h"
#include "runtime/probe/platform/ready_notifier.h"

namespace uit::probe {

class Outbox {
 public:
  Outbox(const Channel& channel, QObject* parent);

  // From any thread. What the channel has no room for is sent later, by the GUI thread.
  void post(std::string_view line);
  // From a signal handler, so it neither waits nor allocates. The line is lost if another is on its way.
  void postLastWords(std::string_view line);
  // On the GUI thread. Returns when the line, and all before it, has been sent.
  void send(std::string_view line);
  // On the GUI thread. Sends what is left, and never uses the channel again.
  void close();

 private:
  void sendWhatFits();
  void onRoom();

  const Channel& channel_;
  ReadyNotifier room_;
  std::mutex mutex_;
  std::string backlog_;
  // The GUI thread is sending without the lock, so other threads only add to the backlog.
  bool isFlushing_ = false;
  bool isClosed_ = false;
};

}  // namespace uit::probe
