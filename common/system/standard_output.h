#pragma once

#include <cstdio>

namespace uit {

// Gives a stream to where standard output leads, and sends what is printed from now on to standard error. A protocol
// is then safe from the prints of a plugin. Throws an APP_ERROR if the system refuses.
std::FILE* takeOverStandardOutput();

}  // namespace uit
