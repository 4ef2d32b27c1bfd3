#include "common/system/waiting.h"

#include <poll.h>
#include <sys/eventfd.h>

#include <cerrno>
#include <vector>

#include "common/system/linux/native.h"

namespace uit {

bool awaitAny(std::span<const Waitable> waitables, Deadline deadline) {
  std::vector<pollfd> watched;
  watched.reserve(waitables.size());
  for (const Waitable& waitable : waitables)
    watched.push_back(
        {static_cast<int>(waitable.native), static_cast<short>(waitable.forWriting ? POLLOUT : POLLIN), 0});
  while (true) {
    const auto left = std::max<std::int64_t>((deadline - std::chrono::steady_clock::now()).count(), 0);
    const timespec timeout{left / std::nano::den, left % std::nano::den};
    const int ready =
        ::ppoll(watched.data(), watched.size(), deadline == Deadline::max() ? nullptr : &timeout, nullptr);
    if (ready >= 0) return ready > 0;
    if (errno != EINTR) throw systemFailure("wait");
  }
}

Latch::Latch() : handle_(::eventfd(0, EFD_CLOEXEC)) {}

void Latch::set() const { ::eventfd_write(descriptorOf(handle_), 1); }

}  // namespace uit
