// For the sources of this folder, right after a call of the system has failed.
#pragma once

#include <uit/failure.h>

#include <string_view>

namespace uit {

// "cannot <attempt>: <what errno or GetLastError() says>"
Failure systemFailure(std::string_view attempt, Reason reason = Reason::AppError);

}  // namespace uit
