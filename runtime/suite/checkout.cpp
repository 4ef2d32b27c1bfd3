#include "runtime/suite/checkout.h"

#include <filesystem>

#include "common/model/paths.h"
#include "runtime/suite/report.h"

namespace uit::suite {
namespace {

std::string checkoutRoot() {
  std::error_code ignored;
  for (std::filesystem::path folder = std::filesystem::current_path(); folder.has_relative_path();
       folder = folder.parent_path()) {
    if (exists(folder / ".git", ignored)) return folder.generic_string();
  }
  return std::filesystem::current_path().generic_string();
}

}  // namespace

std::string pathInCheckout(const std::string& path) {
  static const std::string root = checkoutRoot();
  return pathWithin(root, absolutePath(path));
}

}  // namespace uit::suite
