#pragma once

#include <string>

namespace uit {

// As C++ spells the name of this symbol or of this std::type_info. What is no such name stays as it is.
std::string demangled(const std::string& name);

}  // namespace uit
