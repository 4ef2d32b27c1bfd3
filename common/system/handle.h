#pragma once

#include <cstdint>
#include <utility>

namespace uit {

// Owns something that the system has opened: a file, a pipe's end, a socket or an event.
class Handle {
 public:
  // Only a system's own sources, and a toolkit's event loop, give this a meaning.
  using Native = std::intptr_t;
  static constexpr Native none = -1;

  explicit Handle(Native native = none) : native_(native) {}
  Handle(Handle&& other) noexcept : native_(std::exchange(other.native_, none)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(native_, other.native_);
    return *this;
  }
  ~Handle();

  Native native() const { return native_; }
  explicit operator bool() const { return native_ != none; }

 private:
  Native native_;
};

}  // namespace uit
