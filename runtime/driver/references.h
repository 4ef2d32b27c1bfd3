// Where a snapshot's reference is kept: snapshots/PLATFORM/NAME, beside the script. PLATFORM ends in the
// language and the screen, where those are not the usual ones.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/model/combination.h"

namespace uit {

// A name may have folders in it, and may already have the extension. Throws BAD_INPUT if it leads out of its folder.
std::filesystem::path fileNamed(const std::string& name, const std::string& extension);

// A reference that a script gives by its path: `cart.png` becomes `cart.de_800x480.png`.
std::filesystem::path keptApart(std::filesystem::path file, const Combination& combination);

class Reference {
 public:
  // A full path as the name is that file, on every platform.
  Reference(const std::string& script, const std::vector<std::string>& platform, const std::string& name,
            const std::string& extension, const Combination& combination);

  std::string file() const { return (folder_ / platformName() / name_).generic_string(); }
  // For each other platform that has this reference, how it differs from this one.
  std::vector<std::string> otherPlatforms() const;

 private:
  std::string platformName() const;

  std::filesystem::path folder_;
  std::vector<std::string> traits_;
  std::filesystem::path name_;
};

}  // namespace uit
