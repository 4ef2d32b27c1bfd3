#include "common/system/shared_library.h"

#include <filesystem>

#include "common/system/windows/native.h"

namespace uit {

// The libraries that it needs may stand beside it.
SharedLibrary::SharedLibrary(const std::string& path)
    : native_(
          ::LoadLibraryExW(std::filesystem::absolute(widePath(path)).c_str(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH)) {
  if (!native_) throw systemFailure("load " + path, Reason::BadInput);
}

void* SharedLibrary::find(const std::string& symbol) const {
  return exportOf<void>(static_cast<HMODULE>(native_), symbol.c_str());
}

std::string SharedLibrary::pathOfOwner(const void* address) { return narrowPath(pathOfModule(moduleAt(address))); }

}  // namespace uit
