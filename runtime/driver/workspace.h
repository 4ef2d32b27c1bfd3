#pragma once

#include <uit/settings.h>

#include <memory>
#include <string>

#include "runtime/driver/environment.h"
#include "runtime/driver/sandbox.h"
#include "runtime/driver/secrets.h"

namespace uit {

// What a test's app, files and programs have in common: its settings, folders and environment variables.
class Workspace {
 public:
  Workspace(Settings settings, const Secrets& secrets) : settings_(std::move(settings)), secrets_(secrets) {}

  const Settings& settings() const { return settings_; }
  const Secrets& secrets() const { return secrets_; }
  // For the length of a wait or a press. Throws BAD_INPUT.
  void expectWithinTestLimit(Duration duration) const;
  // Made at first use, so that a full disk fails a step.
  const Sandbox& sandbox();
  std::shared_ptr<Sandbox> shareSandbox();
  void startFrom(std::shared_ptr<Sandbox> kept) { kept_ = std::move(kept); }
  // The full path of a file that a step names.
  std::string pathOf(const std::string& name);

  void setVariable(const std::string& name, const std::string& value);
  bool hasOwnVariables() const { return !variables_.empty(); }
  Environment environment();

  // For another test with the same app and folders.
  void takeSettings(Settings next);
  void emptyScratchFolder();

 private:
  Settings settings_;
  const Secrets& secrets_;
  std::shared_ptr<Sandbox> sandbox_;
  // It becomes sandbox_ at first use.
  std::shared_ptr<Sandbox> kept_;
  std::shared_ptr<class PrivateDisplay> display_;
  Environment variables_;
};

}  // namespace uit
