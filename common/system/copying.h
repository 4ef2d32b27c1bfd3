#pragma once

#include <string>

namespace uit {

// Copies a folder with all that is in it, and keeps permissions and times of change. A link is copied as a link.
// Sockets and pipes are left out. `to` must not exist. Throws an APP_ERROR that names the path and the cause.
void copyTree(const std::string& from, const std::string& to);

}  // namespace uit
