// Finds each file's uit.toml and vocabularies, and checks files against them. It reads each of those once, so a command
// makes one of these and an editor makes another when one of them changes. Any function may throw a Refusal.
#pragma once

#include <functional>
#include <map>

#include "compiler/check/script.h"
#include "compiler/project/config.h"

namespace uit {

// A file to work on.
struct Input {
  std::string path;
  // Its path from the folder that was named, or else its own name.
  std::string relativePath;
  // It was named itself, not found in a folder.
  bool named = false;

  FileKind kind() const { return kindOfFile(path); }
};

class Project {
 public:
  using Reader = std::function<SourcePtr(const std::string& path)>;

  // With a `configFile`, that one holds for every file.
  explicit Project(std::string configFile = {}, Reader reader = readSource);

  // The nearest uit.toml above the file, else the working folder's project.
  const Config& configOf(const std::string& file);
  // The nearest uit.toml in the working folder or above it.
  const Config& workingConfig();
  // The vocabularies beside the file and in the folders that its uit.toml lists.
  check::LibraryPtr libraryOf(const std::string& file);

  // Counts a vocabulary that only the reader has, as if it were on disk. Call it before anything is checked.
  void addUnsavedVocabulary(std::string path) { unsaved_.push_back(std::move(path)); }

  // Files as they are and folders as their sources, each once. With no path, the project's tests and vocabularies.
  std::vector<Input> expand(const std::vector<std::string>& paths);

  check::Checked checkFile(const std::string& file, check::Keep keep = check::Keep::Plan);
  // On all cores. The results are in the order of the inputs.
  std::vector<check::Checked> checkFiles(const std::vector<Input>& inputs, check::Keep keep = check::Keep::Plan);

 private:
  const Config* configAbove(const std::filesystem::path& folder);
  const Config& load(const std::string& file);
  check::Checked checkAgainst(const std::string& file, const check::LibraryPtr& library, check::Keep keep) const;

  std::string configFile_;
  Reader reader_;
  Config noConfig_;
  std::vector<std::string> unsaved_;
  std::map<std::string, Config> configs_;
  std::map<std::string, const Config*> configByFolder_;
  std::map<const Config*, std::vector<std::string>> listedVocabularies_;
  std::map<std::string, check::LibraryPtr> libraryByFolder_;
  std::map<std::vector<std::string>, check::LibraryPtr> libraryByFiles_;
};

}  // namespace uit
