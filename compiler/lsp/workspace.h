// The editor's buffers laid over the files on disk, and what the compiler makes of them. It keeps one result for each
// open buffer and none for other files, so its size follows what is open.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include "compiler/lsp/protocol.h"
#include "compiler/project/project.h"

namespace uit::lsp {

class Workspace {
 public:
  struct Document {
    std::string uri;
    SourcePtr source;
    std::optional<std::int64_t> version;
    // Whether there was no file on disk at the buffer's last edit.
    bool unsaved = false;
    std::optional<check::Checked> checked;
    // Whether the client has the buffer's present diagnostics.
    bool published = false;
  };

  explicit Workspace(std::string configFile) : configFile_(std::move(configFile)) { reload(); }
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  // The same buffers and folders, for trying out an edit.
  std::unique_ptr<Workspace> copy() const;

  // A buffer that is no file, such as untitled:1, gets a path in the working folder.
  static std::string pathOf(const std::string& uri);
  std::string uriOf(const SourceFile& file) const;

  void setText(const std::string& uri, std::string text, std::optional<std::int64_t> version = {});
  void close(const std::string& uri);
  // The open buffers, by their paths with links resolved.
  std::map<std::string, Document>& documents() { return documents_; }
  const Document* documentAt(const std::string& path) const;

  // Forgets all that was read from disk.
  void reload();
  // Reloads if a uit.toml or a vocabulary that an open buffer can see has changed, come or gone.
  bool reloadIfStale();
  // Whether the file is under the `sources` of an open buffer's project.
  bool isAppSource(const std::string& path);
  // Counts the reloads.
  std::size_t generation() const { return generation_; }

  // A file that cannot be checked at all, as under a bad uit.toml, has that as its diagnostic, and no unit.
  check::Checked check(const std::string& path);
  // The scripts, vocabularies and recordings that are open, in the client's folders, or in the project of a buffer.
  std::vector<std::string> allFiles();
  // The same files without the recordings.
  void forEachUnit(llvm::function_ref<void(const check::Checked&)> visit);
  Project& project() { return *project_; }

  std::vector<std::string> folders;
  Client client;

 private:
  SourcePtr read(const std::string& path) const;
  check::Checked checkAfresh(const std::string& path);
  std::string stampOf(const std::string& file);

  std::string configFile_;
  std::map<std::string, Document> documents_;
  std::optional<Project> project_;
  // For each folder with a buffer: a file in it, and the state on disk of what that depends on.
  std::map<std::string, std::pair<std::string, std::string>> stamps_;
  std::size_t generation_ = 0;
};

Diagnostic badProject(const SourcePtr& file, const std::string& reason);
bool isSameFile(const std::string& one, const std::string& other);
bool isStandardFile(const SourceFile& file);

}  // namespace uit::lsp
