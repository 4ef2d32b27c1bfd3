#include "runtime/driver/sandbox.h"

#include <uit/failure.h>

#include <filesystem>

#include "common/system/copying.h"
#include "common/system/files.h"
#include "common/system/folders.h"
#include "common/system/removal.h"
#include "runtime/driver/installation.h"
#include "runtime/driver/language_and_screen.h"

namespace uit {
namespace {

// Where the system's font cache is stale, every fresh home would scan all fonts again. So tests share one cache.
void shareFontCache(const std::string& link) {
  try {
    makeLink(link, userFolder("uit-fonts", Lifetime::AcrossRestarts));
  } catch (const Failure&) {
    // The test then has a cache of its own.
  }
}

}  // namespace

Sandbox::Sandbox() : root_(makePrivateFolder("uit")) {
  try {
    furnish();
  } catch (...) {
    removeFolder(root_);
    throw;
  }
}

Sandbox::~Sandbox() { removeFolder(root_); }

Launch Sandbox::launchOf(std::vector<std::string> command, Environment environment) const {
  return {std::move(command), std::move(environment), scratch(), root_, supportFolder()};
}

void Sandbox::keepContents() const {
  makeFolder(kept());
  copyTree(home(), kept() + "/home");
  copyTree(scratch(), kept() + "/scratch");
}

void Sandbox::restoreContents() const {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(root_, ignored)) {
    if (entry.path() != kept() && !std::filesystem::remove(entry, ignored)) removeFolder(entry.path().string());
  }
  furnish();
  for (const auto& [folder, copy] : {std::pair(home(), "/home"), std::pair(scratch(), "/scratch")}) {
    removeFolder(folder);
    copyTree(kept() + copy, folder);
  }
}

void Sandbox::furnish() const {
  for (const std::string& folder :
       {home(), home() + "/.cache", home() + "/.config", scratch(), temporary(), runtime()}) {
    makeFolder(folder);
  }
  makeLink(probe(), probeFolder());
  shareFontCache(home() + "/.cache/fontconfig");
  replaceFile(screenFile(), screenDescription({}));
}

}  // namespace uit
