// What each method of the Model Context Protocol answers, in each revision that uit accepts.
#pragma once

#include "workbench/operations.h"

namespace uit::workbench {

// Takes a request as requestFor() makes it, and gives the answer.
using ToolCaller = std::function<std::string(const std::string& request)>;

// The response to one JSON-RPC message. Null for a notification.
Json mcpResponseTo(const Json& message, const std::string& version, const ToolCaller& callTool);
// The response to a line that is not JSON.
Json mcpParseError(const std::string& reason);

}  // namespace uit::workbench
