#pragma once

#include <filesystem>
#include <functional>
#include <set>

#include "runtime/driver/host_messages.h"

namespace uit {

// The project's files that steps name. Each is copied to the host once, and its path there stands in for its path here.
class SentFiles {
 public:
  explicit SentFiles(std::function<void(const host::Store&)> store);

  // On the host, a file's whole path here is appended to this one.
  std::string folderOnHost;

  // The folder of a script, which is {here}, and that of its project.
  void addFoldersOf(const std::string& script);
  // The path is under {here}, or names something that exists in the project or the working folder.
  bool isOfProject(const std::string& path) const;

  // These send what the text names, also after a `=` or a `file://`.
  std::string toHost(const std::string& text);
  Value toHost(const Value& value);
  std::string fromHost(std::string text) const;

 private:
  void addProjectAround(const std::filesystem::path& folder);
  std::string placeOnHost(const std::filesystem::path& path) const;
  void send(const std::filesystem::path& path);
  void sendFile(const std::filesystem::path& file);

  std::function<void(const host::Store&)> store_;
  std::set<std::string> scripts_;
  std::set<std::filesystem::path> scriptFolders_;
  std::set<std::filesystem::path> projectFolders_;
  std::set<std::filesystem::path> sent_;
};

}  // namespace uit
