#include "common/system/symbols.h"

#ifndef _MSC_VER
#include <cxxabi.h>
#endif

#include <cstdlib>
#include <memory>

namespace uit {

std::string demangled(const std::string& name) {
#ifdef _MSC_VER
  return name.starts_with("class ") || name.starts_with("struct ") ? name.substr(name.find(' ') + 1) : name;
#else
  const std::unique_ptr<char, void (*)(void*)> spelt(abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr),
                                                     std::free);
  return spelt ? spelt.get() : name;
#endif
}

}  // namespace uit
