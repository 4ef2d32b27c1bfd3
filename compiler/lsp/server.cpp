#include "compiler/lsp/server.h"

#include <llvm/ADT/STLExtras.h>

#include <nlohmann/json.hpp>

#include "compiler/lint/app_strings.h"
#include "compiler/lint/lint.h"
#include "compiler/lsp/features.h"
#include "compiler/lsp/labels.h"
#include "compiler/lsp/transport.h"

namespace uit::lsp {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

Json fileWatching() {
  Json watchers;
  for (const std::string& glob : Path{"**/*.{uit,uitv}", "**/uit.toml", lint::appSourceGlob()})
    watchers.push_back({{"globPattern", glob}});
  return {
      {"id", "files"}, {"method", "workspace/didChangeWatchedFiles"}, {"registerOptions", {{"watchers", watchers}}}};
}

void send(Json message) {
  message["jsonrpc"] = "2.0";
  Transport::write(message.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void notify(const char* method, Json params) { send({{"method", method}, {"params", std::move(params)}}); }

// The member at a JSON pointer. Null if any part of the way is missing.
const Json& memberAt(const Json& object, const char* way) {
  static const Json missing;
  const Json::json_pointer pointer(way);
  return object.contains(pointer) ? object.at(pointer) : missing;
}

std::string uriIn(const Json& params) { return params.at("textDocument").at("uri"); }

std::optional<std::int64_t> versionIn(const Json& params) {
  const Json& version = memberAt(params, "/textDocument/version");
  return version.is_number_integer() ? std::optional(version.get<std::int64_t>()) : std::nullopt;
}

Client clientWith(const Json& capabilities, Encoding encoding) {
  const auto has = [&](const char* way) { return memberAt(capabilities, way) == true; };
  const auto lists = [&](const char* way) { return llvm::is_contained(memberAt(capabilities, way), "markdown"); };
  return {
      .encoding = encoding,
      .takesSnippets = has("/textDocument/completion/completionItem/snippetSupport"),
      .watchesFiles = has("/workspace/didChangeWatchedFiles/dynamicRegistration"),
      .refreshesTokens = has("/workspace/semanticTokens/refreshSupport"),
      .hoversInMarkdown = lists("/textDocument/hover/contentFormat"),
      .completesInMarkdown = lists("/textDocument/completion/completionItem/documentationFormat"),
      .nestsSymbols = has("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
      .takesActionLiterals = memberAt(capabilities, "/textDocument/codeAction/codeActionLiteralSupport").is_object(),
      .preparesRename = has("/textDocument/rename/prepareSupport")};
}

Json capabilitiesFor(const Client& client, const std::string& encoding) {
  Json capabilities = R"({
    "textDocumentSync": {"openClose": true, "change": 2, "save": true},
    "completionProvider": {"triggerCharacters": [" ", "\"", "{"]},
    "hoverProvider": true,
    "definitionProvider": true,
    "referencesProvider": true,
    "documentHighlightProvider": true,
    "renameProvider": {"prepareProvider": true},
    "codeActionProvider": {"codeActionKinds": ["quickfix"]},
    "documentSymbolProvider": true,
    "workspaceSymbolProvider": true,
    "foldingRangeProvider": true,
    "documentFormattingProvider": true,
    "semanticTokensProvider": {"full": true},
    "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}}
  })"_json;
  if (!client.preparesRename) capabilities["renameProvider"] = true;
  if (!client.takesActionLiterals) {
    capabilities["codeActionProvider"] = true;
    capabilities["executeCommandProvider"]["commands"] = Json::array({applyEditCommand});
  }
  capabilities["positionEncoding"] = encoding;
  capabilities["semanticTokensProvider"]["legend"] = semanticTokensLegend();
  return capabilities;
}

// Parsing does not recurse, but copying and writing do.
bool nestsDeeperThan(int levels, const Json& json) {
  const auto goesOn = [&](const Json& inner) { return nestsDeeperThan(levels - 1, inner); };
  return json.is_structured() && (levels == 0 || std::any_of(json.begin(), json.end(), goesOn));
}

class Server {
 public:
  explicit Server(const std::string& configFile) : workspace_(configFile) {}

  int run() {
    while (!exits_) {
      // A burst of edits is checked once, after its last.
      if (!transport_.waitForInput(0ms)) {
        publish();
        if (!transport_.waitForInput(
                std::chrono::ceil<std::chrono::milliseconds>(std::max(nextLook_ - Clock::now(), Clock::duration())))) {
          lookAtDisk();
          continue;
        }
      }
      receive();
    }
    return phase_ == ShutDown ? 0 : 1;
  }

 private:
  // Not every client watches files, and none watches those outside its folders.
  void lookAtDisk() {
    const Clock::time_point start = Clock::now();
    if (workspace_.reloadIfStale()) forgetAppSource();
    const Clock::time_point end = Clock::now();
    nextLook_ = end + std::max<Clock::duration>(500ms, (end - start) * 100);
  }

  void receive() {
    Json id;
    bool isNotification = false;
    const auto fail = [&](Error::Code code, const char* reason) {
      if (isNotification) return notify("window/logMessage", {{"type", 1}, {"message", reason}});
      send({{"id", id}, {"error", {{"code", code}, {"message", reason}}}});
    };
    try {
      const std::optional<std::string> body = transport_.read();
      exits_ = !body;
      if (!body) return;
      const Json message = Json::parse(*body);
      if (nestsDeeperThan(syntax::nestingLimit, message))
        throw Error(Error::InvalidRequest, fmt::format("this JSON nests past the limit of {}", syntax::nestingLimit));
      const Json& method = memberAt(message, "/method");
      if (method.is_null() && (message.contains("result") || message.contains("error"))) return;
      if (const Json& given = memberAt(message, "/id"); given.is_string() || given.is_number()) id = given;
      if (!method.is_string() || (id.is_null() && message.contains("id")))
        throw Error(Error::InvalidRequest, "a message is an object with a method, and its id is a number or a string");
      isNotification = id.is_null();
      if (isNotification) return handle(method, memberAt(message, "/params"));
      publish();
      const Json result = answer(method, memberAt(message, "/params"));
      send({{"id", id}, {"result", result}});
    } catch (const Error& error) {
      fail(error.code, error.what());
    } catch (const Json::parse_error& error) {
      fail(Error::ParseError, error.what());
    } catch (const Json::exception& error) {
      fail(Error::InvalidParams, error.what());
    } catch (const std::exception& error) {
      fail(Error::RequestFailed, error.what());
    }
  }

  Json initialize(const Json& params) {
    static const std::map<std::string, Encoding> encodings{
        {"utf-8", Encoding::Utf8}, {"utf-16", Encoding::Utf16}, {"utf-32", Encoding::Utf32}};
    const Json& capabilities = memberAt(params, "/capabilities");
    std::string encoding = "utf-16";
    for (const Json& offered : memberAt(capabilities, "/general/positionEncodings")) {
      if (!offered.is_string() || !encodings.contains(offered)) continue;
      encoding = offered;
      break;
    }
    workspace_.client = clientWith(capabilities, encodings.at(encoding));
    addFolders(memberAt(params, "/workspaceFolders"));
    if (const Json& root = memberAt(params, "/rootUri"); workspace_.folders.empty() && root.is_string())
      workspace_.folders.push_back(Workspace::pathOf(root));
    phase_ = Serving;
    return {{"capabilities", capabilitiesFor(workspace_.client, encoding)},
            {"serverInfo", {{"name", "uit"}, {"version", UIT_VERSION}}}};
  }

  void addFolders(const Json& folders) {
    for (const Json& folder : folders) workspace_.folders.push_back(Workspace::pathOf(folder.at("uri")));
  }

  Json answer(const std::string& method, const Json& params) {
    if (phase_ == Starting) {
      if (method == "initialize") return initialize(params);
      throw Error(Error::NotInitialized, "the first request is initialize");
    }
    if (phase_ == ShutDown || method == "initialize")
      throw Error(Error::InvalidRequest, "it is too late for " + method);
    if (method == "shutdown") {
      phase_ = ShutDown;
      return nullptr;
    }
    if (method == "workspace/symbol") return workspaceSymbols(workspace_, params.at("query"));
    if (method == "workspace/executeCommand") {
      if (params.at("command") != applyEditCommand) throw Error(Error::InvalidParams, "there is no such command");
      ask("workspace/applyEdit", {{"edit", params.at("arguments").at(0)}});
      return nullptr;
    }
    if (method == "uit/tests") return listTests(params);
    const auto feature = features_.find(method);
    if (feature == features_.end()) throw Error(Error::MethodNotFound, "there is no method " + excerpt(method));
    const check::Checked checked = workspace_.check(Workspace::pathOf(uriIn(params)));
    return checked.unit ? feature->second({workspace_, params, checked, *checked.unit, *checked.file}) : Json();
  }

  Json listTests(const Json& params) {
    if (params.contains("textDocument"))
      return Json::array({testsOf(workspace_, workspace_.check(Workspace::pathOf(uriIn(params))))});
    Json scripts = Json::array();
    workspace_.forEachUnit([&](const check::Checked& checked) {
      if (kindOfFile(checked.file->path()) == FileKind::Script) scripts.push_back(testsOf(workspace_, checked));
    });
    return scripts;
  }

  void handle(const std::string& method, const Json& params) {
    exits_ = method == "exit";
    if (phase_ != Serving) return;
    if (method == "initialized" && workspace_.client.watchesFiles) {
      ask("client/registerCapability", {{"registrations", Json::array({fileWatching()})}});
    } else if (method == "textDocument/didOpen") {
      lookAtDisk();
      workspace_.setText(uriIn(params), params.at("textDocument").at("text"), versionIn(params));
    } else if (method == "textDocument/didChange") {
      change(params);
    } else if (method == "textDocument/didClose") {
      workspace_.close(uriIn(params));
      labels_.forgetScripts();
      notify("textDocument/publishDiagnostics", {{"uri", uriIn(params)}, {"diagnostics", Json::array()}});
    } else if (method == "textDocument/didSave") {
      // No client watches the app's sources that lie outside its folders.
      forgetAppSource();
      workspace_.reload();
    } else if (method == "workspace/didChangeWatchedFiles") {
      filesChanged(params.at("changes"));
    } else if (method == "workspace/didChangeWorkspaceFolders") {
      for (const Json& folder : params.at("event").at("removed"))
        std::erase(workspace_.folders, Workspace::pathOf(folder.at("uri")));
      addFolders(params.at("event").at("added"));
    }
  }

  void change(const Json& params) {
    const Workspace::Document* document = workspace_.documentAt(Workspace::pathOf(uriIn(params)));
    if (!document) throw Error(Error::InvalidParams, uriIn(params) + " is not open");
    std::string text(document->source->text());
    for (const Json& edit : params.at("contentChanges")) {
      const Json& range = memberAt(edit, "/range");
      const Range old = range.is_null() ? Range{0, static_cast<std::uint32_t>(text.size())}
                                        : workspace_.client.rangeOf({"", text}, range);
      text.replace(old.begin, old.end - old.begin, edit.at("text").get_ref<const std::string&>());
    }
    workspace_.setText(uriIn(params), std::move(text), versionIn(params));
  }

  // The client's answer is of no use here.
  void ask(const char* method, const Json& params) {
    Json message{{"id", fmt::format("uit-{}", ++questions_)}, {"method", method}};
    if (!params.is_null()) message["params"] = params;
    send(std::move(message));
  }

  std::vector<Diagnostic> findingsOf(const check::Checked& checked) {
    if (checked.unit ? isStandardFile(*checked.file) : !checked.plan) return checked.diagnostics;
    try {
      return linter_.lint(checked, workspace_.project().configOf(checked.file->path()));
    } catch (const std::runtime_error& refusal) {
      std::vector<Diagnostic> findings = checked.diagnostics;
      findings.insert(findings.begin(), badProject(checked.file, refusal.what()));
      return findings;
    }
  }

  void filesChanged(const Json& changes) {
    bool onlyTests = true;
    bool matters = false;
    for (const Json& change : changes) {
      const std::string path = Workspace::pathOf(change.at("uri"));
      const bool isTest = kindOfFile(path) == FileKind::Script || kindOfFile(path) == FileKind::Vocabulary;
      if (!isTest && !path.ends_with(".toml") && !workspace_.isAppSource(path)) continue;
      matters = true;
      if (!workspace_.documentAt(path)) labels_.forgetScripts();
      onlyTests = onlyTests && isTest;
    }
    if (!onlyTests) forgetAppSource();
    matters ? workspace_.reload() : lookAtDisk();
  }

  void forgetAppSource() {
    linter_ = {};
    labels_ = {};
  }

  void publish() {
    if (phase_ != Serving) return;
    int published = 0;
    for (auto& [path, document] : workspace_.documents()) {
      if (std::exchange(document.published, true)) continue;
      Json params{{"uri", document.uri}, {"diagnostics", Json::array()}};
      if (document.version) params["version"] = *document.version;
      for (const Diagnostic& finding : findingsOf(workspace_.check(path)))
        params["diagnostics"].push_back(diagnosticToJson(workspace_, finding));
      notify("textDocument/publishDiagnostics", std::move(params));
      ++published;
    }
    const bool reloaded = std::exchange(publishedGeneration_, workspace_.generation()) != workspace_.generation();
    if (reloaded && published > 0 && workspace_.client.refreshesTokens)
      ask("workspace/semanticTokens/refresh", nullptr);
  }

  const std::map<std::string, std::function<Json(const Request&)>> features_{
      {"textDocument/completion", [this](const Request& request) { return complete(request, labels_); }},
      {"textDocument/codeAction",
       [this](const Request& request) { return codeActions(request, findingsOf(request.checked)); }},
      {"textDocument/hover", hover},
      {"textDocument/definition", definition},
      {"textDocument/references", references},
      {"textDocument/documentHighlight", highlights},
      {"textDocument/prepareRename", prepareRename},
      {"textDocument/rename", rename},
      {"textDocument/documentSymbol", documentSymbols},
      {"textDocument/foldingRange", foldingRanges},
      {"textDocument/semanticTokens/full", semanticTokens},
      {"textDocument/formatting", formatting}};

  Transport transport_;
  Workspace workspace_;
  Labels labels_;
  lint::Linter linter_;
  enum { Starting, Serving, ShutDown } phase_ = Starting;
  bool exits_ = false;
  Clock::time_point nextLook_;
  std::size_t publishedGeneration_ = 0;
  std::size_t questions_ = 0;
};

}  // namespace

int serve(const std::string& configFile) { return Server(configFile).run(); }

}  // namespace uit::lsp
