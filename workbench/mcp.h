// The Model Context Protocol over standard input and output: JSON-RPC, one message a line. Each operation is a tool.
#pragma once

#include <functional>
#include <string>

namespace uit::workbench {

using Answerer = std::function<std::string(const std::string& request)>;

// Returns when the input ends.
void serveMcp(const std::string& version, const Answerer& answer);

}  // namespace uit::workbench
