#include "runtime/driver/references.h"

#include <fmt/format.h>
#include <uit/failure.h>
#include <uit/value.h>

#include <algorithm>
#include <array>
#include <sstream>

namespace uit {
namespace {

constexpr std::array traitWords{"system", "display", "Qt", "font", "scale"};

std::string asFolderName(std::string trait) {
  for (char& c : trait) {
    const auto byte = static_cast<unsigned char>(c);
    c = std::isalnum(byte) != 0 || c == '.' || byte > 127 ? static_cast<char>(std::tolower(byte)) : '-';
  }
  return trait;
}

}  // namespace

std::filesystem::path fileNamed(const std::string& name, const std::string& extension) {
  std::filesystem::path path =
      std::filesystem::path(name.ends_with(extension) ? name : name + extension).lexically_normal();
  if (name.empty() || name.ends_with('/') || name.find('\0') != std::string::npos || *path.begin() == "..") {
    throw Failure(Reason::BadInput, spellText(name) + " cannot be the name of a snapshot",
                  {R"(name it like "cart" or "cart/empty", or give a full path such as "{here}/cart.png")"});
  }
  return path;
}

std::filesystem::path keptApart(std::filesystem::path file, const Combination& combination) {
  const std::string apart = combination.nameAmongReferences();
  return apart.empty() ? file : file.replace_extension(apart + file.extension().generic_string());
}

Reference::Reference(const std::string& script, const std::vector<std::string>& platform, const std::string& name,
                     const std::string& extension, const Combination& combination)
    : folder_(std::filesystem::absolute(script.empty() ? "script" : script).lexically_normal().parent_path() /
              "snapshots"),
      name_(fileNamed(name, extension)) {
  std::ranges::transform(platform, std::back_inserter(traits_), asFolderName);
  if (name_.is_absolute()) name_ = keptApart(name_, combination);
  if (const std::string apart = combination.nameAmongReferences(); !apart.empty()) traits_.push_back(apart);
}

std::string Reference::platformName() const { return fmt::format("{}", fmt::join(traits_, "_")); }

std::vector<std::string> Reference::otherPlatforms() const {
  std::vector<std::string> notes;
  std::error_code none;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, none)) {
    const std::string other = entry.path().filename().generic_string();
    if (name_.is_absolute() || other == platformName() || !exists(entry.path() / name_, none)) continue;
    std::vector<std::string> differences;
    std::istringstream traits(other);
    std::string trait;
    for (std::size_t index = 0; index < std::min(traits_.size(), traitWords.size()) && std::getline(traits, trait, '_');
         ++index) {
      if (trait != traits_[index])
        differences.push_back(
            fmt::format("the {} is {} there and {} here", traitWords.at(index), trait, traits_[index]));
    }
    if (differences.empty()) differences.emplace_back("it is for another language or screen");
    notes.push_back(fmt::format("another platform has one, in {}: {}", other, fmt::join(differences, "; ")));
  }
  std::ranges::sort(notes);
  return notes;
}

}  // namespace uit
