// Tells the files that `uit compile` wrote, and may write again, from those that a person made.
#pragma once

#include <map>
#include <string>

namespace uit::cli {

// C++ says that it is generated. A script does not, as people go on to edit it, so the project keeps its digest.
class OwnOutput {
 public:
  explicit OwnOutput(const std::string& projectFolder);

  // Whether the file at `path`, which holds `old`, came from an earlier run that wrote the likes of `fresh` there.
  bool has(const std::string& path, const std::string& old, const std::string& fresh) const;
  void noteScript(const std::string& path, const std::string& content);
  // A project that cannot be written to keeps nothing.
  void save() const;

 private:
  std::string folder_;
  // From the digest of a script's full path to that of its text.
  std::map<std::string, std::string> scripts_;
};

bool isDependencyRule(const std::string& text);

}  // namespace uit::cli
