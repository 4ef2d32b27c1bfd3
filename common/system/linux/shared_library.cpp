#include "common/system/shared_library.h"

#include <dlfcn.h>
#include <uit/failure.h>

#include <filesystem>

namespace uit {

SharedLibrary::SharedLibrary(const std::string& path)
    : native_(::dlopen(std::filesystem::absolute(path).c_str(), RTLD_NOW | RTLD_LOCAL)) {
  if (!native_) throw Failure(Reason::BadInput, ::dlerror());
}

void* SharedLibrary::find(const std::string& symbol) const { return ::dlsym(native_, symbol.c_str()); }

std::string SharedLibrary::pathOfOwner(const void* address) {
  Dl_info library{};
  ::dladdr(address, &library);
  return std::filesystem::weakly_canonical(library.dli_fname);
}

}  // namespace uit
