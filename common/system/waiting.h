// Waiting for the first of several things to be ready.
#pragma once

#include <span>

#include "common/system/clock.h"
#include "common/system/handle.h"

namespace uit {

// Something that may become ready. It owns nothing, and the default one never becomes ready.
struct Waitable {
  Handle::Native native = Handle::none;
  bool forWriting = false;
};

// False if the deadline came first. Deadline::max() is no limit.
bool awaitAny(std::span<const Waitable> waitables, Deadline deadline);

// A flag that can be waited for. Once set, it stays ready.
class Latch {
 public:
  Latch();

  // Any thread may call this, and so may the handler of an end request.
  void set() const;
  Waitable waitable() const { return {handle_.native()}; }
  // False if the system had none to give.
  explicit operator bool() const { return static_cast<bool>(handle_); }

 private:
  Handle handle_;
};

}  // namespace uit
