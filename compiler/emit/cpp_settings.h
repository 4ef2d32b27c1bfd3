// What uit.toml and a script say about running its tests, as C++.
#pragma once

#include "compiler/emit/cpp.h"
#include "compiler/emit/cpp_layout.h"

namespace uit::emit {

// One statement for each setting that is not the default. They set the members of a uit::Settings named `settings`.
std::vector<Cpp> cppSettings(const plan::Script& script, const CppDefaults& defaults);

}  // namespace uit::emit
