#include "runtime/suite/checkout.h"

#include <filesystem>

#include "runtime/suite/report.h"

namespace uit::suite {
namespace {

std::string checkoutRoot() {
  std::error_code ignored;
  for (std::filesystem::path folder = std::filesystem::current_path(); folder.has_relative_path();
       folder = folder.parent_path()) {
    if (exists(folder / ".git", ignored)) return folder;
  }
  return std::filesystem::current_path();
}

}  // namespace

std::string pathInCheckout(const std::string& path) {
  static const std::string root = checkoutRoot();
  return pathWithin(root, std::filesystem::absolute(path).lexically_normal());
}

}  // namespace uit::suite
