// The heap may be what is broken, so this allocates nothing once it is made: the notice is encoded beforehand, around a
// gap for the calls.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>

namespace uit::probe {

class LastWords {
 public:
  explicit LastWords(void (*send)(std::string_view line));

  // True only once, as two threads may crash together.
  bool begin() { return !hasBegun_.test_and_set(); }
  // From the innermost call outwards. The function's name has no space, and may be empty.
  void addCall(std::uintptr_t offset, std::string_view function, std::string_view binary);
  void send();

 private:
  template <std::size_t capacity>
  class FixedText {
   public:
    void append(std::string_view text) { size_ += text.copy(bytes_.data() + size_, capacity - size_); }
    std::string_view text() const { return {bytes_.data(), size_}; }

   private:
    std::array<char, capacity> bytes_;
    std::size_t size_ = 0;
  };

  void (*send_)(std::string_view);
  std::string beforeGap_;
  std::string afterGap_;
  std::atomic_flag hasBegun_;
  FixedText<24 << 10> calls_;
  FixedText<40 << 10> line_;
};

}  // namespace uit::probe
