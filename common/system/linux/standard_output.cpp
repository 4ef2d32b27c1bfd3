#include "common/system/standard_output.h"

#include <fcntl.h>
#include <uit/failure.h>
#include <unistd.h>

#include <cstring>

namespace uit {

std::FILE* takeOverStandardOutput() {
  std::FILE* stream = ::fdopen(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "wb");
  if (!stream) throw Failure(Reason::AppError, std::string("cannot use standard output: ") + std::strerror(errno));
  ::dup2(STDERR_FILENO, STDOUT_FILENO);
  return stream;
}

}  // namespace uit
