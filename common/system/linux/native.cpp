#include "common/system/linux/native.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace uit {

Handle::~Handle() {
  if (*this) ::close(descriptorOf(*this));
}

Failure systemFailure(std::string_view attempt, Reason reason) {
  const std::string cause = std::generic_category().message(errno);
  return {reason, "cannot " + std::string(attempt) + ": " + cause};
}

bool writeWhole(const Handle& file, std::string_view content) {
  while (!content.empty()) {
    const ssize_t written = ::write(descriptorOf(file), content.data(), content.size());
    if (written < 0) return false;
    content.remove_prefix(written);
  }
  return true;
}

bool readWhole(const Handle& file, std::string& content) {
  std::array<char, 65536> chunk;
  while (const ssize_t size = TEMP_FAILURE_RETRY(::read(descriptorOf(file), chunk.data(), chunk.size()))) {
    if (size < 0) return false;
    content.append(chunk.data(), size);
  }
  return true;
}

std::vector<char*> pointersTo(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  for (std::string& text : texts) {
    if (text.find('\0') != std::string::npos) {
      throw Failure(Reason::BadInput, "a program's arguments and environment cannot hold a null character");
    }
    pointers.push_back(text.data());
  }
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace uit
