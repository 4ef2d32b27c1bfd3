#include "runtime/driver/installation.h"

#include <cstdlib>
#include <filesystem>

#include "common/system/conventions.h"
#include "common/system/files.h"
#include "common/system/shared_library.h"

namespace uit {
namespace {

// Windows looks for a library beside its program. So this one is in bin/, or has been copied to a test program, with a
// note of where it is from.
std::filesystem::path findSupportFolder() {
  std::filesystem::path library = SharedLibrary::pathOfOwner("any address in this library");
  if (!onWindows) return library.replace_filename("uit");
  if (const std::string note = library.generic_string() + ".origin"; std::filesystem::exists(note))
    library = std::filesystem::absolute(contentsOfFile(note));
  return library.parent_path().parent_path() / "lib/uit";
}

std::string folderOfPrograms() { return supportFolder() + "/../../bin"; }

}  // namespace

const std::string& supportFolder() {
  static const std::string folder = findSupportFolder().generic_string();
  return folder;
}

std::string paletteProgram() { return (onWindows ? folderOfPrograms() : supportFolder()) + "/uit-palette"; }

std::string stepsLibraryOnWindows() { return folderOfPrograms() + "/libuit-steps.dll"; }

std::string probeFolder() {
  const char* named = std::getenv("UIT_PROBE_DIR");
  return named != nullptr && *named != '\0' ? std::filesystem::absolute(named).generic_string() : supportFolder();
}

}  // namespace uit
