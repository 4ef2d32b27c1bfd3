#include "runtime/probe/platform/class_names.h"

#include <cxxabi.h>

#include <cstdlib>
#include <memory>
#include <span>

namespace uit::probe {

QStringList classNamesOf(const std::type_info& type) {
  const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr),
                                                    std::free);
  QStringList names{name ? name.get() : type.name()};
  if (const auto* single = dynamic_cast<const abi::__si_class_type_info*>(&type)) {
    names += classNamesOf(*single->__base_type);
  } else if (const auto* several = dynamic_cast<const abi::__vmi_class_type_info*>(&type)) {
    for (const auto& base : std::span(several->__base_info, several->__base_count))
      names += classNamesOf(*base.__base_type);
  }
  return names;
}

}  // namespace uit::probe
