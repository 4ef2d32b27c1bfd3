// What an agent can ask of a workbench, in JSON. The command line and MCP offer the same table.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>

#include "workbench/workbench.h"

namespace uit::workbench {

using Json = nlohmann::ordered_json;

struct Operation {
  const char* name;
  const char* description;
  // A JSON Schema of its arguments.
  const char* schema;
  Json (*run)(Workbench& bench, const Json& arguments);
  // It changes neither the app, nor the recording, nor a file.
  bool isReadOnly = false;
};

std::span<const Operation> operations();

// A request carries the working folder, from which the arguments' paths count.
std::string requestFor(const std::string& operation, const Json& arguments);
bool isStopRequest(const std::string& request);
// The answer is one line of JSON with "ok". No request makes this throw. Once `cancellation` is ready, no further step
// is played.
std::string answerTo(Workbench& bench, const std::string& request, Waitable cancellation = {});
std::string errorAnswer(const std::exception& error);
std::string asLine(const Json& json);
// Throws a Refusal that says where the text stops being JSON.
Json parseRequest(std::string_view text);

// The pieces of the operations. What an agent gets wrong is a Refusal.
const DeclaredStep& stepNamed(llvm::ArrayRef<const DeclaredStep*> steps, const std::string& name);
std::vector<const DeclaredStep*> stepsOf(const check::Library& library);
fold::Span spanIn(const Json& arguments);
Json callAsAnswer(const plan::Call& call);
Target targetSpelt(Workbench& bench, const std::string& spelling);
Json doAction(Workbench& bench, const Json& arguments);
Json doBatch(Workbench& bench, const Json& arguments);
Json failureAsAnswer(const TestFailure& failure);
Json vocabularyOperation(Workbench& bench, const Json& arguments);
Json recordingOperation(Workbench& bench, const Json& arguments);

}  // namespace uit::workbench
