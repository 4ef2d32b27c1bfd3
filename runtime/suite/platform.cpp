#include "runtime/suite/platform.h"

#include <fmt/format.h>

namespace uit::suite {

std::string platformName(const std::string& system, const std::set<std::string>& qtVersions) {
  return qtVersions.empty() ? system : fmt::format("{}, Qt {}", system, fmt::join(qtVersions, " and "));
}

}  // namespace uit::suite
