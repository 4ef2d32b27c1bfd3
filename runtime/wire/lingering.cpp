#include "runtime/wire/lingering.h"

#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>

namespace uit::wire {

std::chrono::steady_clock::time_point realTime() {
  timespec time{};
  ::syscall(SYS_clock_gettime, CLOCK_MONOTONIC, &time);
  return std::chrono::steady_clock::time_point(std::chrono::seconds(time.tv_sec) +
                                               std::chrono::nanoseconds(time.tv_nsec));
}

void Lingering::on(int socket) {
  constexpr std::chrono::microseconds longest{500};
  constexpr int greatestPenalty = 255;
  if (waitsToSitOut_-- > 0) return;
  const auto end = realTime() + longest;
  for (char next = 0; ::recv(socket, &next, 1, MSG_PEEK | MSG_DONTWAIT) < 0 && realTime() < end;) continue;
  const bool missed = realTime() >= end;
  penalty_ = missed ? std::min(2 * penalty_ + 1, greatestPenalty) : std::max(penalty_ - 1, 0);
  waitsToSitOut_ = missed ? penalty_ : 0;
}

}  // namespace uit::wire
