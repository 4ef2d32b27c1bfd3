#include "common/system/profile.h"

#include <uit/failure.h>
#include <unistd.h>

#include <tuple>

#include "common/system/copying.h"
#include "common/system/folders.h"
#include "common/system/removal.h"

namespace uit {

void furnishHome(const std::string& home) {
  for (const char* folder : {"/.cache", "/.config"}) makeFolder(home + folder);
  // Where the system's font cache is stale, every fresh home would scan all fonts again. So tests share one cache.
  try {
    const std::string shared = userFolder("uit-fonts", Lifetime::AcrossRestarts);
    std::ignore = ::symlink(shared.c_str(), (home + "/.cache/fontconfig").c_str());
  } catch (const Failure&) {
    // The test then has a cache of its own.
  }
}

Environment variablesOfHome(const std::string& home, const std::string& temporary) {
  return {{"HOME", home},
          {"XDG_CONFIG_HOME", home + "/.config"},
          {"XDG_CACHE_HOME", home + "/.cache"},
          {"XDG_DATA_HOME", home + "/.local/share"},
          {"XDG_STATE_HOME", home + "/.local/state"},
          {"TMPDIR", temporary}};
}

void copyHome(const std::string& from, const std::string& to) { copyTree(from, to); }

void removeHome(const std::string& home) { removeFolder(home); }

}  // namespace uit
