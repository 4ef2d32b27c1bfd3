#pragma once

#include <deque>
#include <functional>
#include <mutex>
#include <unordered_map>

#include "runtime/player/player.h"
#include "runtime/suite/result.h"
#include "tools/uit/commands.h"

namespace uit::cli {

// The tests of a run. It holds the plans of a few hundred at a time and compiles the others again when their turn
// comes, so that a large suite takes little more memory than a small one.
class TestList {
 public:
  // A compiled file, with the bodies of the `code` steps that its wanted tests reach.
  struct Playable {
    const plan::Test& test(const std::string& title) const;

    std::shared_ptr<const plan::Script> script;
    const Config* config = nullptr;
    Plugins plugins;
    std::unordered_map<std::string_view, const plan::Test*> byTitle;
  };

  using Filter = std::function<bool(const plan::Script& script, const plan::Test& test)>;

  TestList(Project& project, Filter wanted) : project_(project), wanted_(std::move(wanted)) {}

  // Prints the files' diagnostics, and throws a Refusal if one is an error or, with `needsPlugins`, a plugin is unfit.
  std::vector<suite::Test> read(const std::vector<std::string>& paths, const std::string& projectFolder,
                                bool needsPlugins);
  // These take a place in what read() gave. The first may be called from any thread.
  std::shared_ptr<const Playable> playable(std::size_t test);
  const std::string& pathOf(std::size_t test) const { return files_[fileOfTest_[test]].path; }

 private:
  struct File {
    std::string path;
    std::shared_ptr<const Playable> playable;
  };

  std::shared_ptr<const Playable> prepare(const std::shared_ptr<const plan::Script>& script);
  void hold(std::size_t file, std::shared_ptr<const Playable> playable);

  Project& project_;
  Filter wanted_;
  std::vector<File> files_;
  std::vector<std::uint32_t> fileOfTest_;

  // A stale plugin fails the tests that reach it. If that is all of them, there is no run.
  std::optional<std::string> staleness_;
  bool anyIsPlayable_ = false;
  std::mutex mutex_;
  // The files whose plans are held, oldest first, and how many tests they have.
  std::deque<std::size_t> held_;
  std::size_t heldTests_ = 0;
};

}  // namespace uit::cli
