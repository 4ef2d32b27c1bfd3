#include "workbench/mcp_methods.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Base64.h>

#include <nlohmann/json.hpp>

#include "common/system/files.h"

namespace uit::workbench {
namespace {

struct RpcError {
  enum Code {
    Parse = -32700,
    InvalidRequest = -32600,
    NoSuchMethod = -32601,
    InvalidParams = -32602,
    UnsupportedRevision = -32022,
  } code;
  std::string message;
  Json data;
};

// Newest first. The newest has no handshake: each request names its revision.
const std::array<std::string, 5> revisions{"2026-07-28", "2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
const std::string metaPrefix = "io.modelcontextprotocol/";

constexpr const char* instructions =
    R"(To write a test: call vocabulary with {"short":true}, and with a "filter" for the details of a few steps. )"
    R"(Start the recording, play sentences with do_action or batch, and save the recording. Prefer the project's )"
    R"(own sentences. Give describe_ui an "in", and an edit of the recording "changes":true, to keep answers small.)";

Json serverInfo(const std::string& version) { return {{"name", "uit"}, {"version", version}}; }
Json serverCapabilities() { return {{"tools", Json::object()}}; }

Json greeting(const Json& params, const std::string& version) {
  const std::string wanted = params.value("protocolVersion", "");
  return {{"protocolVersion", llvm::is_contained(llvm::drop_begin(revisions), wanted) ? wanted : revisions[1]},
          {"capabilities", serverCapabilities()},
          {"serverInfo", serverInfo(version)},
          {"instructions", instructions}};
}

Json toolList() {
  Json tools = Json::array();
  for (const Operation& each : operations()) {
    tools.push_back({{"name", each.name},
                     {"description", each.description},
                     {"inputSchema", Json::parse(each.schema)},
                     {"annotations", {{"readOnlyHint", each.isReadOnly}}}});
  }
  return {{"tools", tools}};
}

Json toolResult(const Json& params, const ToolCaller& callTool) {
  const std::string name = params.value("name", "");
  if (llvm::none_of(operations(), [&](const Operation& each) { return each.name == name; }))
    throw RpcError{RpcError::InvalidParams, "there is no tool " + excerpt(name)};
  std::string answer;
  try {
    answer = callTool(requestFor(name, params.value("arguments", Json::object())));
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

Json resultOfMethod(const std::string& method, const Json& params, const std::string& version,
                    const ToolCaller& callTool) {
  if (method == "initialize") return greeting(params, version);
  if (method == "server/discover")
    return {{"supportedVersions", revisions}, {"capabilities", serverCapabilities()}, {"instructions", instructions}};
  if (method == "ping") return Json::object();
  if (method == "tools/list") return toolList();
  if (method == "tools/call") return toolResult(params, callTool);
  throw RpcError{RpcError::NoSuchMethod, "there is no method " + excerpt(method)};
}

bool namesNewestRevision(const Json& params) {
  const Json meta = params.value("_meta", Json::object());
  if (!meta.contains(metaPrefix + "protocolVersion")) return false;
  const std::string revision = meta[metaPrefix + "protocolVersion"];
  if (!llvm::is_contained(revisions, revision)) {
    throw RpcError{RpcError::UnsupportedRevision,
                   "uit does not know the revision " + excerpt(revision),
                   {{"supported", revisions}, {"requested", revision}}};
  }
  if (revision == revisions[0] && !meta.value(metaPrefix + "clientCapabilities", Json()).is_object())
    throw RpcError{RpcError::InvalidParams, "_meta lacks " + metaPrefix + "clientCapabilities"};
  return revision == revisions[0];
}

Json resultOf(const Json& message, const std::string& version, const ToolCaller& callTool) {
  if (!message.is_object() || !message.value("method", Json()).is_string())
    throw RpcError{RpcError::InvalidRequest, "a request is an object with a \"method\""};
  const std::string method = message["method"];
  const Json params = message.value("params", Json::object());
  const bool isNewest = namesNewestRevision(params) || method == "server/discover";
  Json result = resultOfMethod(method, params, version, callTool);
  if (!isNewest) return result;
  result["resultType"] = "complete";
  result["_meta"][metaPrefix + "serverInfo"] = serverInfo(version);
  // Only another version of uit has other tools.
  if (method == "tools/list" || method == "server/discover")
    result.update({{"ttlMs", 3'600'000}, {"cacheScope", "public"}});
  return result;
}

Json errorResponse(const Json& id, const RpcError& error) {
  Json response{{"jsonrpc", "2.0"}, {"id", id}, {"error", {{"code", error.code}, {"message", error.message}}}};
  if (!error.data.is_null()) response["error"]["data"] = error.data;
  return response;
}

}  // namespace

Json mcpResponseTo(const Json& message, const std::string& version, const ToolCaller& callTool) {
  const bool isResponse = message.contains("result") || message.contains("error");
  if (message.contains("method") ? !message.contains("id") : isResponse) return nullptr;
  const Json id = message.contains("id") ? message["id"] : Json();
  try {
    const Json result = resultOf(message, version, callTool);
    return {{"jsonrpc", "2.0"}, {"id", id}, {"result", result}};
  } catch (const RpcError& error) {
    return errorResponse(id, error);
  } catch (const std::exception& error) {
    return errorResponse(id, {RpcError::InvalidParams, error.what()});
  }
}

Json mcpParseError(const std::string& reason) { return errorResponse(nullptr, {RpcError::Parse, reason}); }

}  // namespace uit::workbench
