#include "runtime/probe/core/notices.h"

#include <atomic>

namespace uit::probe {
namespace {

std::atomic<void (*)(const wire::Notice&)> noticeSender = nullptr;

}  // namespace

void sendNotice(const wire::Notice& notice) {
  if (const auto send = noticeSender.load()) send(notice);
}

void sendNoticesThrough(void (*send)(const wire::Notice&)) { noticeSender = send; }

}  // namespace uit::probe
