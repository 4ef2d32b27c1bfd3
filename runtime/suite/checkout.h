// Paths as CI servers read them.
#pragma once

#include <string>

namespace uit::suite {

// The path from the root of the Git repository that the working folder is in, or without one from the working folder.
// A path that leads elsewhere is made absolute.
std::string pathInCheckout(const std::string& path);

}  // namespace uit::suite
