#include "runtime/suite/platform.h"

#include <fmt/format.h>
#include <sys/utsname.h>

#include <fstream>

namespace uit::suite {

std::string thisSystem() {
  utsname kernel{};
  ::uname(&kernel);
  std::string name = kernel.sysname;
  std::ifstream release("/etc/os-release");
  for (std::string line; std::getline(release, line);) {
    if (line.starts_with("PRETTY_NAME=")) name = line.substr(line.find('=') + 1);
  }
  std::erase(name, '"');
  return name + " " + kernel.machine;
}

std::string platformName(const std::string& system, const std::set<std::string>& qtVersions) {
  return qtVersions.empty() ? system : fmt::format("{}, Qt {}", system, fmt::join(qtVersions, " and "));
}

}  // namespace uit::suite
