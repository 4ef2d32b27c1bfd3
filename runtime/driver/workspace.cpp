#include "runtime/driver/workspace.h"

#include <uit/failure.h>

#include "common/model/paths.h"
#include "common/system/conventions.h"
#include "common/system/files.h"
#include "common/system/removal.h"
#include "runtime/driver/language_and_screen.h"
#include "runtime/driver/private_display.h"
#include "runtime/wire/variables.h"

namespace uit {

void Workspace::expectWithinTestLimit(Duration duration) const {
  const Duration limit = settings_.testTimeout;
  if (duration > limit)
    throw Failure(Reason::BadInput, spell(duration) + " is over the test's time limit of " + spell(limit));
}

const Sandbox& Workspace::sandbox() { return *shareSandbox(); }

std::shared_ptr<Sandbox> Workspace::shareSandbox() {
  if (sandbox_) return sandbox_;
  if (kept_) kept_->restoreContents();
  return sandbox_ = kept_ ? kept_ : std::make_shared<Sandbox>();
}

std::string Workspace::pathOf(const std::string& name) {
  if (name.empty()) throw Failure(Reason::BadInput, "the file's name is empty");
  if (name.find('\0') != std::string::npos)
    throw Failure(Reason::BadInput, "a file's name cannot hold a null character");
  return isRooted(name) ? name : sandbox().scratch() + "/" + name;
}

void Workspace::setVariable(const std::string& name, const std::string& value) {
  if (name.empty() || name.find('=') != std::string::npos) {
    throw Failure(Reason::BadInput, spellText(name) + " cannot be the name of an environment variable");
  }
  variables_[name] = value;
}

Environment Workspace::environment() {
  Environment environment = isolatedEnvironment(sandbox(), settings_.headed);
  for (const auto& [name, value] : variablesForLanguageAndScreen(settings_)) environment[name] = value;
  if (!settings_.screen.empty()) replaceFile(sandbox().screenFile(), screenDescription(settings_));
  for (const std::string& adapter : settings_.adapters) environment[wire::adaptersVariable] += adapter + "\n";
  if (settings_.onX11 && !settings_.headed) {
    if (onWindows) {
      throw Failure(Reason::CapabilityGap, "Windows has no display \"x11\"", {"use --display offscreen, or --headed"});
    }
    if (!settings_.screen.empty()) {
      throw Failure(Reason::CapabilityGap, "the display \"x11\" has one screen of 1920x1080, and no other",
                    {"run other screens with --display offscreen"});
    }
    if (!display_) display_ = PrivateDisplay::borrow();
    display_->applyTo(environment);
  }
  if (!settings_.font.empty()) environment[wire::fontVariable] = settings_.font;
  if (settings_.skipsAnimations) {
    environment[wire::skipAnimationsVariable] = "1";
    // Quick's own thread for drawing would run the animators, out of the probe's reach.
    environment["QSG_RENDER_LOOP"] = "basic";
  }
  for (const auto& [name, value] : settings_.environment) environment[name] = value;
  for (const auto& [name, value] : variables_) environment[name] = value;
  return environment;
}

void Workspace::takeSettings(Settings next) {
  settings_ = std::move(next);
  variables_.clear();
}

void Workspace::emptyScratchFolder() { emptyFolder(sandbox().scratch()); }

}  // namespace uit
