// The classes of a C++ object that has no meta-object, from the compiler's own type information.
#pragma once

#include <QStringList>
#include <typeinfo>

#include "runtime/probe/platform/virtual_table.h"

namespace uit::probe {

// It stays valid when the object has gone.
class CppClass {
 public:
  template <class Polymorphic>
  explicit CppClass(const Polymorphic& object) : type_(typeid(object)), functions_(virtualFunctionsOf(&object)) {}

  // The class and all its bases, the most derived first.
  QStringList names() const;

 private:
  // GCC and Clang reach the bases from the first of these, and MSVC from the second.
  [[maybe_unused]] const std::type_info& type_;
  [[maybe_unused]] void** functions_;
};

}  // namespace uit::probe
