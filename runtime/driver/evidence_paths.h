#pragma once

#include <uit/settings.h>

#include <string>

namespace uit {

// Names the files of one test's evidence: tree.txt for its first failure, tree-2.txt for its second.
class EvidencePaths {
 public:
  void beginNextFailure() { ++failures_; }
  // Makes the folder too: that of the settings, or else a temporary one. Throws if it cannot.
  std::string pathOf(const std::string& name, const char* extension, const Settings& settings);

 private:
  std::string folder_;
  int failures_ = 0;
};

}  // namespace uit
