// Changes the virtual functions of one of Qt's objects, by the rules of the Itanium C++ ABI.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>

namespace uit::probe {

// In a virtual table, two entries stand before the functions.
inline constexpr std::size_t entriesBeforeFunctions = 2;

inline void** virtualFunctionsOf(const void* object) {
  void** functions = nullptr;
  std::memcpy(&functions, object, sizeof functions);
  return functions;
}

template <class Method>
std::size_t slotOf(Method virtualMethod) {
  std::size_t offset = 0;
  std::memcpy(&offset, &virtualMethod, sizeof offset);
  return offset / sizeof(void*);
}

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
