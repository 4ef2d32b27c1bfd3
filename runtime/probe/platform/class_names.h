// The classes of a C++ object that has no meta-object, from the compiler's own type information.
#pragma once

#include <QStringList>
#include <typeinfo>

namespace uit::probe {

// The class and all its bases, the most derived first.
QStringList classNamesOf(const std::type_info& type);

}  // namespace uit::probe
