// The Model Context Protocol over standard input and output: JSON-RPC, one message a line. Each operation is a tool.
#pragma once

#include <functional>
#include <string>

#include "common/system/waiting.h"

namespace uit::workbench {

// `cancellation` becomes ready if the client no longer wants the answer.
using Answerer = std::function<std::string(const std::string& request, Waitable cancellation)>;

// Calls the tools one after another, on this thread. Returns when the input has ended and all of it is answered.
void serveMcp(const std::string& version, const Answerer& answer);

}  // namespace uit::workbench
