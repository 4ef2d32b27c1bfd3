#pragma once

#include <string>

namespace uit {

// Removes a folder and all that is in it, read-only folders too. It follows no link, and enters nothing that is
// mounted: those files are someone else's. What cannot be removed stays.
void removeFolder(const std::string& folder);
// The same, but an empty folder is left, also where a link or a file has taken its place.
void emptyFolder(const std::string& folder);

}  // namespace uit
