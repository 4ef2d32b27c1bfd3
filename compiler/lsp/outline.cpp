// A file's structure: its symbols, its collapsible ranges and its tests.
#include <nlohmann/json.hpp>

#include "compiler/lsp/features.h"
#include "compiler/source/unicode.h"
#include "compiler/syntax/text.h"

namespace uit::lsp {
namespace {

using syntax::Line;

struct Heading {
  enum Kind { Module = 2, Namespace = 3, Method = 6, Function = 12, Constant = 14, Event = 24 };

  Kind kind;
  Range name;
  // A step's id.
  Range detail;
};

std::optional<Heading> headingOf(const SourceFile& file, const Line& line) {
  Range title = line.range;
  if (!line.rest.empty() && line.rest[0].kind == syntax::Node::Text && !line.broken) {
    // Clients refuse a symbol whose name is blank.
    const Range inside = syntax::insideQuotes(file, line.rest[0].range);
    if (!llvm::StringRef(file.text(inside)).trim().empty()) title = inside;
  }
  if (syntax::declaresStep(line.kind)) return Heading{Heading::Function, title, line.name};
  switch (line.kind) {
    case Line::Vocabulary: return Heading{Heading::Module, line.name};
    case Line::Const: return Heading{Heading::Constant, line.name};
    case Line::BeforeAll:
    case Line::Whenever:
    case Line::BeforeEach:
    case Line::AfterEach: return Heading{Heading::Event, line.range};
    case Line::Test: return Heading{Heading::Method, title};
    case Line::Group: return Heading{Heading::Namespace, title};
    default: return std::nullopt;
  }
}

void addSymbols(const Request& request, llvm::ArrayRef<Line> lines, Json& symbols) {
  for (const Line& line : lines) {
    const std::optional<Heading> heading = headingOf(request.file, line);
    if (heading) {
      symbols.push_back({{"name", request.file.text(heading->name)},
                         {"detail", request.file.text(heading->detail)},
                         {"kind", heading->kind},
                         {"range", request.toJson(extentOf(line))},
                         {"selectionRange", request.toJson(heading->name)},
                         {"children", Json::array()}});
    }
    addSymbols(request, line.body, heading ? symbols.back()["children"] : symbols);
  }
}

void addFlatSymbols(const Request& request, const Json& nested, const Json& container, Json& flat) {
  for (const Json& symbol : nested) {
    const Json location{{"uri", request.workspace.uriOf(request.file)}, {"range", symbol.at("range")}};
    flat.push_back({{"name", symbol.at("name")}, {"kind", symbol.at("kind")}, {"location", location}});
    if (!container.is_null()) flat.back()["containerName"] = container;
    addFlatSymbols(request, symbol.at("children"), symbol.at("name"), flat);
  }
}

}  // namespace

Json documentSymbols(const Request& request) {
  Json symbols = Json::array();
  addSymbols(request, request.unit.tree.lines, symbols);
  if (request.workspace.client.nestsSymbols) return symbols;
  Json flat = Json::array();
  addFlatSymbols(request, symbols, nullptr, flat);
  return flat;
}

Json workspaceSymbols(Workspace& workspace, const std::string& query) {
  const std::string wanted = normaliseWord(query);
  Json symbols = Json::array();
  workspace.forEachUnit([&](const check::Checked& checked) {
    const SourceFile& file = *checked.file;
    for (const Line& line : checked.unit->tree.lines) {
      const std::optional<Heading> heading = headingOf(file, line);
      const auto matches = [&](Range range) {
        return normaliseWord(file.text(range)).find(wanted) != std::string::npos;
      };
      if (!heading || heading->kind == Heading::Event || !(matches(heading->name) || matches(heading->detail)))
        continue;
      symbols.push_back({{"name", file.text(heading->name)},
                         {"kind", heading->kind},
                         {"location", locationOf(workspace, file, heading->name)}});
    }
  });
  return symbols;
}

Json foldingRanges(const Request& request) {
  const SourceFile& file = request.file;
  Json folds = Json::array();
  const auto add = [&](int first, int last, const char* kind) {
    if (last > first) folds.push_back({{"startLine", first - 1}, {"endLine", last - 1}, {"kind", kind}});
  };
  forEachLine(request.unit.tree.lines, [&](const Line& line) {
    // The `end` stays in sight.
    add(line.number, file.lineOf((line.body.empty() ? line.range : extentOf(line.body.back())).end), "region");
  });
  int first = 0;
  int last = 0;
  for (const Range comment : request.unit.tree.comments) {
    const int line = file.lineOf(comment.begin);
    if (!llvm::StringRef(file.text({file.lineRange(line).begin, comment.begin})).trim().empty()) continue;
    if (first == 0 || line != last + 1) add(std::exchange(first, line), last, "comment");
    last = line;
  }
  add(first, last, "comment");
  return folds;
}

Json testsOf(const Workspace& workspace, const check::Checked& checked) {
  const SourceFile& file = *checked.file;
  Json tests = Json::array();
  const auto add = [&](std::string_view title, int line, const std::vector<std::string>& tags) {
    tests.push_back({{"title", title}, {"tags", tags}, {"range", workspace.client.toJson(file, file.lineRange(line))}});
  };
  if (checked.plan) {
    for (const plan::Test& test : checked.plan->tests) add(test.title, test.line, test.tags);
  } else if (checked.unit) {
    // With an error in the file, titles are as they are written.
    for (const Line& line : checked.unit->tree.lines) {
      if (line.kind == Line::Test) add(file.text(headingOf(file, line)->name), line.number, {});
    }
  }
  return {{"uri", workspace.uriOf(file)}, {"tests", tests}};
}

}  // namespace uit::lsp
