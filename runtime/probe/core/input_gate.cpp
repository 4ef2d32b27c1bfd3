#include "runtime/probe/core/input_gate.h"

#include <algorithm>

#include "runtime/probe/platform/input_queue.h"

namespace uit::probe {

bool InputGate::queueTicket(QPoint pointer, std::function<void()> event) {
  Ticket& ticket = tickets_.emplace_back();
  ticket.event = std::move(event);
  // Such a window is not among the app's top-level windows, and no modal dialog blocks it.
  ticket.receiver.setFlags(Qt::Desktop);
  if (queueEnterEvent(&ticket.receiver, pointer)) return true;
  tickets_.pop_back();
  return false;
}

Task<bool> InputGate::pass(QPoint pointer, Clock::time_point deadline) {
  // A loop that takes input handles all that is queued within two passes.
  constexpr int fewPasses = 3;
  ++uses_;
  if (isOpen_ || !queueTicket(pointer, nullptr)) co_return true;
  for (int passes = 0; !isOpen_ && hasQueuedEvents() && (passes < fewPasses || now() < deadline); ++passes) {
    if (passes < fewPasses) {
      co_await loop().pause();
    } else {
      co_await loop().change(deadline);
    }
  }
  tickets_.remove_if([](const Ticket& ticket) { return !ticket.event; });
  // An event filter of the app's may have swallowed the ticket's event.
  co_return isOpen_ || !hasQueuedEvents();
}

Loop::Suspension InputGate::deliver(std::function<void()> event) {
  return loop().deliver([this, event = std::move(event)] {
    const quint64 use = ++uses_;
    const bool wasOpen = std::exchange(isOpen_, false);
    event();
    if (use == uses_) isOpen_ = wasOpen;
  });
}

void InputGate::holdBack(QPoint pointer, std::function<void()> event) { queueTicket(pointer, std::move(event)); }

bool InputGate::takeEventFor(const QObject* receiver) {
  const auto ticket =
      std::ranges::find(tickets_, receiver, [](const Ticket& one) -> const QObject* { return &one.receiver; });
  if (ticket == tickets_.end()) return false;
  const std::function<void()> event = std::move(ticket->event);
  tickets_.erase(ticket);
  if (event) {
    event();
  } else {
    isOpen_ = true;
    loop().resumeNow();
    isOpen_ = false;
  }
  return true;
}

}  // namespace uit::probe
