// Runs typed statements on an app that stays open. The shell, `uit run --pause` and the debugger all go through this.
#pragma once

#include "runtime/driver/driver.h"
#include "runtime/player/player.h"
#include "workbench/scope.h"

namespace uit::workbench {

// Of one line, or of all the lines of one block.
inline constexpr std::size_t typedLimit = std::size_t{1} << 20;

// No text in here holds a secret.
struct Answer {
  bool passed = false;
  // What the read or the value gave, spelt as in a script.
  std::optional<std::string> value;
  // The failure and any incidents, as lines for a person.
  std::string remarks;
};

class Console {
 public:
  // The script gives its providers. `libraries` are the plugins of uit.toml.
  Console(Driver& driver, Settings settings, const plan::Script& script, std::vector<std::string> libraries);

  // Throws a Refusal for text past the limit.
  static check::Typed check(const std::string& text, int firstLine, const Scope& scope);
  // Takes what check() gave without a diagnostic. If it passes, the scope has its new variables and values.
  Answer run(const check::Typed& typed, Scope& scope);
  // Both of these. Diagnostics become the remarks.
  Answer run(const std::string& text, Scope& scope);
  // As a test's end does: what the app does then may fail the answer.
  Answer endApp();

  // These throw a Refusal or a Failure.
  // The screen as a tree of targets: all of it, or in full the part that `target` spells.
  std::string inspect(const std::string& target, bool details, Scope& scope);
  // The bytes of a PNG file.
  std::string screenshot();

  std::string spell(const Variable& variable) const;
  Driver& driver() const { return driver_; }
  const Settings& settings() const { return settings_; }
  const plan::Script& script() const { return script_; }

 private:
  std::vector<Value> play(Client& ui, const plan::Body& body, const Scope& scope);
  // Adds those that it has not told of yet to the remarks. An error among them fails the answer.
  void addIncidents(Client& ui, Answer& answer);

  Driver& driver_;
  Settings settings_;
  plan::Script script_;
  std::vector<std::string> libraries_;
  Plugins plugins_;
  std::set<std::string> incidentsTold_;
};

// A script with no tests that uses the library's vocabularies: these first, then each other one that is sound and
// overlaps none before it. `leftOut` gets the first error of each that is not used.
std::shared_ptr<const plan::Script> scriptUsingAll(const check::LibraryPtr& library, const std::string& folder,
                                                   std::vector<std::string> first, std::vector<std::string>& leftOut);

}  // namespace uit::workbench
