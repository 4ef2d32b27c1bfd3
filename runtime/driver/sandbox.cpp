#include "runtime/driver/sandbox.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

#include "runtime/driver/files.h"
#include "runtime/driver/installation.h"
#include "runtime/driver/system/removal.h"
#include "runtime/driver/waiting.h"

namespace uit {
namespace {

constexpr std::string_view desktopScreen =
    R"({"screens": [{"name": "uit", "x": 0, "y": 0, "width": 1920, "height": 1080,
  "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}]})";

// A socket's path has at most 107 bytes, and apps put theirs in TMPDIR under long names.
std::string temporaryRoot() {
  const char* variable = std::getenv("TMPDIR");
  const std::string named = variable != nullptr ? variable : "";
  return named.starts_with('/') && named.size() <= 24 && named.find_first_of(" :;,") == std::string::npos ? named
                                                                                                          : "/tmp";
}

// Where the system's font cache is stale, every fresh home would scan all fonts again. So tests share one cache.
void shareFontCache(const std::string& link) {
  const std::string shared = "/var/tmp/uit-fonts-" + std::to_string(::geteuid());
  ::mkdir(shared.c_str(), S_IRWXU);
  struct stat status {};
  const bool ours = ::lstat(shared.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == ::geteuid();
  if (ours && ::symlink(shared.c_str(), link.c_str()) != 0) throw systemFailure("make " + link);
}

}  // namespace

std::string makePrivateFolder(const std::string& name) {
  std::string path = temporaryRoot() + "/" + name + "-XXXXXX";
  if (::mkdtemp(path.data()) == nullptr) throw systemFailure("make a folder in " + temporaryRoot());
  return path;
}

Sandbox::Sandbox() : root_(makePrivateFolder("uit")) {
  try {
    furnish();
  } catch (...) {
    removeFolder(root_);
    throw;
  }
}

Sandbox::~Sandbox() { removeFolder(root_); }

void Sandbox::furnish() const {
  for (const std::string& folder :
       {home(), home() + "/.cache", home() + "/.config", scratch(), temporary(), runtime()}) {
    if (::mkdir(folder.c_str(), S_IRWXU) != 0) throw systemFailure("make " + folder);
  }
  if (::symlink(probeFolder().c_str(), probe().c_str()) != 0) throw systemFailure("make " + probe());
  shareFontCache(home() + "/.cache/fontconfig");
  replaceFile(screenFile(), desktopScreen);
}

}  // namespace uit
