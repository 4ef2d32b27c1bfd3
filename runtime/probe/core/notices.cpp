#include "runtime/probe/core/notices.h"

#include <atomic>

#include "common/system/clock.h"

namespace uit::probe {
namespace {

std::atomic<void (*)(const wire::Notice&)> noticeSender = nullptr;

}  // namespace

void sendNotice(const wire::Notice& notice) {
  if (const auto send = noticeSender.load()) send(notice);
}

void noteProgress() {
  static Deadline next;
  if (realTime() < next) return;
  next = realTime() + std::chrono::milliseconds(250);
  sendNotice(wire::ProgressNotice{});
}

void reportIncident(IncidentKind kind, std::string message) {
  sendNotice(wire::IncidentNotice{std::string(incidentName(kind)), std::move(message)});
}

void sendNoticesThrough(void (*send)(const wire::Notice&)) { noticeSender = send; }

}  // namespace uit::probe
