#include "workbench/mcp.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Base64.h>

#include <nlohmann/json.hpp>

#include "common/system/channel.h"
#include "common/system/files.h"
#include "runtime/driver/waiting.h"
#include "workbench/operations.h"

namespace uit::workbench {
namespace {

struct RpcError {
  enum Code { Parse = -32700, InvalidRequest = -32600, NoSuchMethod = -32601, InvalidParams = -32602 } code;
  std::string message;
};

Json greeting(const Json& params, const std::string& version) {
  const std::array<std::string, 4> known{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
  const std::string wanted = params.value("protocolVersion", "");
  return {
      {"protocolVersion", llvm::is_contained(known, wanted) ? wanted : known[0]},
      {"capabilities", {{"tools", Json::object()}}},
      {"serverInfo", {{"name", "uit"}, {"version", version}}},
      {"instructions",
       "To write a test: list the vocabulary, start the recording, play steps and checks, and save the recording."}};
}

Json toolList() {
  Json tools = Json::array();
  for (const Operation& each : operations())
    tools.push_back(
        {{"name", each.name}, {"description", each.description}, {"inputSchema", Json::parse(each.schema)}});
  return {{"tools", tools}};
}

Json callTool(const Json& params, const Answerer& answerer) {
  const std::string name = params.value("name", "");
  if (llvm::none_of(operations(), [&](const Operation& each) { return each.name == name; }))
    throw RpcError{RpcError::InvalidParams, "there is no tool " + excerpt(name)};
  std::string answer;
  try {
    answer = answerer(requestFor(name, params.value("arguments", Json::object())));
  } catch (const std::exception& error) {
    answer = errorAnswer(error);
  }
  const Json parsed = Json::parse(answer);
  Json content = Json::array({{{"type", "text"}, {"text", answer}}});
  if (name == "screenshot" && parsed["ok"] == true) {
    const std::string picture = contentsOfFile(parsed["file"]);
    const std::string data = llvm::encodeBase64(std::vector<unsigned char>(picture.begin(), picture.end()));
    content.push_back({{"type", "image"}, {"mimeType", "image/png"}, {"data", data}});
  }
  return {{"content", content}, {"isError", parsed["ok"] == false}};
}

Json resultOf(const Json& message, const std::string& version, const Answerer& answerer) {
  if (!message.is_object() || !message.value("method", Json()).is_string())
    throw RpcError{RpcError::InvalidRequest, "a request is an object with a \"method\""};
  const std::string method = message["method"];
  const Json params = message.value("params", Json::object());
  if (method == "initialize") return greeting(params, version);
  if (method == "ping") return Json::object();
  if (method == "tools/list") return toolList();
  if (method == "tools/call") return callTool(params, answerer);
  throw RpcError{RpcError::NoSuchMethod, "there is no method " + excerpt(method)};
}

// Null for a notification.
Json responseTo(std::string_view line, const std::string& version, const Answerer& answerer) {
  Json response{{"jsonrpc", "2.0"}, {"id", nullptr}};
  RpcError::Code fault = RpcError::Parse;
  try {
    const Json message = parseRequest(line);
    fault = RpcError::InvalidParams;
    if (message.contains("method") && !message.contains("id")) return nullptr;
    if (message.contains("id")) response["id"] = message["id"];
    const Json result = resultOf(message, version, answerer);
    response["result"] = result;
  } catch (const RpcError& error) {
    response["error"] = {{"code", error.code}, {"message", error.message}};
  } catch (const std::exception& error) {
    response["error"] = {{"code", fault}, {"message", error.what()}};
  }
  return response;
}

}  // namespace

void serveMcp(const std::string& version, const Answerer& answer) {
  LineBuffer input;
  for (bool open = true; open;) {
    // Unlike a plain read, this ends at Ctrl+C.
    if (!awaitUnlessInterrupted({standardInput()}, deadlineIn(std::chrono::hours(1)))) continue;
    open = readStandardInput(input) != Received::End;
    if (!open) input.append("\n");
    while (const std::optional<std::string> raw = input.takeLine()) {
      const llvm::StringRef line = llvm::StringRef(*raw).trim();
      const Json response = line.empty() ? Json() : responseTo(line, version, answer);
      if (!response.is_null()) fmt::print("{}\n", asLine(response));
      std::fflush(stdout);
    }
  }
}

}  // namespace uit::workbench
