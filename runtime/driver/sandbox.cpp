#include "runtime/driver/sandbox.h"

#include <filesystem>

#include "common/system/copying.h"
#include "common/system/files.h"
#include "common/system/folders.h"
#include "common/system/profile.h"
#include "common/system/removal.h"
#include "runtime/driver/installation.h"
#include "runtime/driver/language_and_screen.h"

namespace uit {

Sandbox::Sandbox() : root_(makePrivateFolder("uit")) {
  try {
    furnish();
  } catch (...) {
    removeAll();
    throw;
  }
}

Sandbox::~Sandbox() { removeAll(); }

void Sandbox::removeAll() const {
  removeHome(home());
  removeHome(kept() + "/home");
  removeFolder(root_);
}

Launch Sandbox::launchOf(std::vector<std::string> command, Environment environment) const {
  return {std::move(command), std::move(environment), scratch(), root_, supportFolder()};
}

void Sandbox::keepContents() const {
  makeFolder(kept());
  copyHome(home(), kept() + "/home");
  copyTree(scratch(), kept() + "/scratch");
}

void Sandbox::restoreContents() {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(root_, ignored)) {
    if (entry.path() != kept() && !std::filesystem::remove(entry, ignored)) removeFolder(entry.path().generic_string());
  }
  furnish();
  removeHome(home());
  copyHome(kept() + "/home", home());
  removeFolder(scratch());
  copyTree(kept() + "/scratch", scratch());
}

void Sandbox::furnish() {
  for (const std::string& folder : {home(), scratch(), temporary(), runtime()}) makeFolder(folder);
  furnishHome(home());
  probe_ = listablePathTo(probeFolder(), root_ + "/probe");
  replaceFile(screenFile(), screenDescription({}));
}

}  // namespace uit
