#pragma once

#include <string>

#include "common/system/process.h"
#include "runtime/driver/preparation.h"

namespace uit {

// A test's private folders, made with the object and removed with it. Their paths are short enough to hold sockets,
// and have no character at which a list of paths is split.
class Sandbox final : public KeptFolders {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  ~Sandbox() override;

  const std::string& root() const { return root_; }
  std::string home() const { return root_ + "/home"; }
  std::string scratch() const { return root_ + "/scratch"; }
  std::string temporary() const { return root_ + "/tmp"; }
  std::string runtime() const { return root_ + "/run"; }
  // Leads to probeFolder(), whose own path may not suit a list.
  const std::string& probe() const { return probe_; }
  // The description of the offscreen platform's screen.
  std::string screenFile() const { return root_ + "/screen.json"; }

  // How a program of this test is started.
  Launch launchOf(std::vector<std::string> command, Environment environment) const;

  void keepContents() const override;
  // Makes all folders anew at the same paths, with copies of the home and scratch folders that were kept.
  void restoreContents();

 private:
  std::string kept() const { return root_ + "/before-all"; }
  void furnish();
  void removeAll() const;

  std::string root_;
  std::string probe_;
};

}  // namespace uit
