// Holds the test's input back while the app runs an event loop that excludes user input, as a person's is held back.
// Qt does not say which kind of loop runs, so a harmless event queues as input, and the task goes on as that is
// handled.
#pragma once

#include <QWindow>
#include <functional>
#include <list>

#include "runtime/probe/core/loop.h"

namespace uit::probe {

class InputGate {
 public:
  // Goes on at a moment when the app takes input. False if there is none by the deadline, or in a few passes.
  Task<bool> pass(QPoint pointer, Clock::time_point deadline = {});
  // Sends the event now.
  Loop::Suspension deliver(std::function<void()> event);
  // Sends the event when the app next takes input, without waiting for that.
  void holdBack(QPoint pointer, std::function<void()> event);
  // For each Enter event. True if it was one of the gate's own.
  bool takeEventFor(const QObject* receiver);

 private:
  struct Ticket {
    QWindow receiver;
    // Empty for the ticket that the task waits with.
    std::function<void()> event;
  };

  bool queueTicket(QPoint pointer, std::function<void()> event);

  std::list<Ticket> tickets_;
  // The task runs inside the handling of its ticket, and in no loop that the app has entered since.
  bool isOpen_ = false;
  quint64 uses_ = 0;
};

}  // namespace uit::probe
