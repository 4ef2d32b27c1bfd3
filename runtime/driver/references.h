// Where a snapshot's reference is kept: snapshots/PLATFORM/NAME, beside the script.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace uit {

// A name may have folders in it, and may already have the extension. Throws BAD_INPUT if it leads out of its folder.
std::filesystem::path fileNamed(const std::string& name, const std::string& extension);

class Reference {
 public:
  // A full path as the name is that file, on every platform.
  Reference(const std::string& script, const std::vector<std::string>& platform, const std::string& name,
            const std::string& extension);

  std::string file() const { return folder_ / platformName() / name_; }
  // For each other platform that has this reference, how it differs from this one.
  std::vector<std::string> otherPlatforms() const;

 private:
  std::string platformName() const;

  std::filesystem::path folder_;
  std::vector<std::string> traits_;
  std::filesystem::path name_;
};

}  // namespace uit
