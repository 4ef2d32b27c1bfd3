// Changes the virtual functions of one of Qt's objects.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace uit::probe {

// In a virtual table, two entries stand before the functions. MSVC has one.
inline constexpr std::size_t entriesBeforeFunctions = 2;

inline void** virtualFunctionsOf(const void* object) {
  void** functions = nullptr;
  std::memcpy(&functions, object, sizeof functions);
  return functions;
}

#ifdef _WIN32

// MSVC's pointer to a virtual function does not hold its slot. So it is called on an object whose functions each note
// their own. On 64-bit Windows, a function may leave its arguments alone.
template <class Result, class Class, class... Arguments>
std::size_t slotOf(Result (Class::*virtualMethod)(Arguments...)) {
  struct Decoy {
    void (*const* functions)(Decoy*);
    std::size_t calledSlot;
  };
  static constexpr auto functions = []<std::size_t... numbers>(std::index_sequence<numbers...>) {
    return std::array<void (*)(Decoy*), sizeof...(numbers)>{[](Decoy* decoy) { decoy->calledSlot = numbers; }...};
  }
  (std::make_index_sequence<64>());
  Decoy decoy{functions.data(), 0};
  Class* volatile object = reinterpret_cast<Class*>(&decoy);
  (object->*virtualMethod)(Arguments()...);
  return decoy.calledSlot;
}

#else

template <class Method>
std::size_t slotOf(Method virtualMethod) {
  std::size_t offset = 0;
  std::memcpy(&offset, &virtualMethod, sizeof offset);
  return offset / sizeof(void*);
}

#endif

// A copy of an object's virtual table. It must outlive the object.
class OwnVirtualTable {
 public:
  // No class that the probe changes has this many.
  static constexpr std::size_t mostFunctions = 46;

  void attachTo(void* object) {
    object_ = object;
    original_ = virtualFunctionsOf(object);
    std::copy_n(original_ - entriesBeforeFunctions, entries_.size(), entries_.begin());
    use(&entries_[entriesBeforeFunctions]);
  }
  void detach() { use(original_); }

  // The function takes the object as its first argument. Gives the one that it replaces.
  template <class Function>
  Function* replace(std::size_t slot, Function* function) {
    entries_.at(entriesBeforeFunctions + slot) = reinterpret_cast<void*>(function);
    return reinterpret_cast<Function*>(original_[slot]);
  }

 private:
  void use(void** functions) { std::memcpy(object_, &functions, sizeof functions); }

  void* object_ = nullptr;
  void** original_ = nullptr;
  std::array<void*, entriesBeforeFunctions + mostFunctions> entries_{};
};

}  // namespace uit::probe
