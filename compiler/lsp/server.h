// The language server. It runs the compiler's phases on an editor's buffers, and never builds or starts an app.
#pragma once

#include <string>

namespace uit::lsp {

// Serves on standard input and output until the client ends it, and gives the exit status. With a `configFile`, that
// uit.toml holds for every file.
int serve(const std::string& configFile);

}  // namespace uit::lsp
