#pragma once

#include <string>

namespace uit {

// Removes all that is in a folder, read-only folders too, and follows no link. What cannot be removed stays.
void emptyFolder(const std::string& folder);
void removeFolder(const std::string& folder);

}  // namespace uit
