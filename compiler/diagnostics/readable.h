#pragma once

#include "compiler/diagnostics/diagnostic.h"

namespace uit {

// False, with one error, for a file that is too large or not UTF-8.
bool expectReadable(Diagnostics& diagnostics);

}  // namespace uit
