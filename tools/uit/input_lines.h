#pragma once

#include <optional>
#include <string>

namespace uit::cli {

// The next line of standard input, or nothing at its end. Of a line past the limit it gives enough for the shell to
// refuse it. Throws a Failure if the program is interrupted.
std::optional<std::string> nextInputLine();

}  // namespace uit::cli
