// Changing a file that a person keeps, as an editor would.
#pragma once

#include <string>
#include <string_view>

namespace uit {

// The file keeps its owner, permissions, attributes and hard links. A full disk leaves the old content. A file that is
// not there is made. Throws a BAD_INPUT Failure for a read-only file, also for root, and for any other refusal.
void rewriteFile(const std::string& path, std::string_view content);

}  // namespace uit
