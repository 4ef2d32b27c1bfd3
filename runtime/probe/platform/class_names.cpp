#include "runtime/probe/platform/class_names.h"

#ifndef _MSC_VER
#include <cxxabi.h>
#endif

#include <cstdint>
#include <span>

#include "common/system/symbols.h"

namespace uit::probe {
namespace {

QString nameOfType(const std::type_info& type) { return QString::fromStdString(demangled(type.name())); }

}  // namespace

#ifdef _MSC_VER

// The entry before the functions leads to a list of all the classes. Each link is an offset in the class's module.
QStringList CppClass::names() const {
  enum { HierarchyInLocator = 4, SelfInLocator = 5, CountInHierarchy = 2, ListInHierarchy = 3, TypeInClass = 0 };
  const auto* locator = static_cast<const std::uint32_t*>(functions_[-1]);
  const char* module = reinterpret_cast<const char*>(locator) - locator[SelfInLocator];
  const auto at = [&](std::uint32_t offset) { return reinterpret_cast<const std::uint32_t*>(module + offset); };
  const std::uint32_t* hierarchy = at(locator[HierarchyInLocator]);
  QStringList names;
  for (const std::uint32_t each : std::span(at(hierarchy[ListInHierarchy]), hierarchy[CountInHierarchy]))
    names += nameOfType(*reinterpret_cast<const std::type_info*>(at(at(each)[TypeInClass])));
  return names;
}

#else

namespace {

QStringList namesWithBases(const std::type_info& type) {
  QStringList names{nameOfType(type)};
  if (const auto* single = dynamic_cast<const abi::__si_class_type_info*>(&type)) {
    names += namesWithBases(*single->__base_type);
  } else if (const auto* several = dynamic_cast<const abi::__vmi_class_type_info*>(&type)) {
    for (const auto& base : std::span(several->__base_info, several->__base_count))
      names += namesWithBases(*base.__base_type);
  }
  return names;
}

}  // namespace

QStringList CppClass::names() const { return namesWithBases(type_); }

#endif

}  // namespace uit::probe
