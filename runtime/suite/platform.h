#pragma once

#include <set>
#include <string>

namespace uit::suite {

// "Debian GNU/Linux 12 (bookworm) x86_64, Qt 6.4.2"
std::string platformName(const std::string& system, const std::set<std::string>& qtVersions);

}  // namespace uit::suite
