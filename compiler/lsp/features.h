// The answer to each request of the protocol that is about a file, as a function of the workspace.
#pragma once

#include "compiler/lsp/occurrences.h"
#include "compiler/lsp/workspace.h"

namespace uit::lsp {

class Labels;

struct Request {
  Workspace& workspace;
  const Json& params;
  const check::Checked& checked;
  const check::Unit& unit;
  const SourceFile& file;

  // The byte offset of the request's `position`.
  std::uint32_t offset() const;
  Json toJson(Range range) const;
};

Json locationOf(const Workspace& workspace, const SourceFile& file, Range range);
Json diagnosticToJson(const Workspace& workspace, const Diagnostic& diagnostic);
// The step as it is declared, and what it is for, as the protocol's MarkupContent.
Json documentationOf(const DeclaredStep& step, bool inMarkdown);

Json hover(const Request& request);
Json definition(const Request& request);
Json references(const Request& request);
Json highlights(const Request& request);

Json complete(const Request& request, Labels& labels);

Json prepareRename(const Request& request);
Json rename(const Request& request);

// The command whose one argument is an edit for the client to apply.
inline constexpr const char* applyEditCommand = "uit.applyEdit";
// `findings` are the file's diagnostics as the client has them.
Json codeActions(const Request& request, std::span<const Diagnostic> findings);
Json formatting(const Request& request);

Json documentSymbols(const Request& request);
Json workspaceSymbols(Workspace& workspace, const std::string& query);
Json foldingRanges(const Request& request);
// What `uit/tests` gives for one script.
Json testsOf(const Workspace& workspace, const check::Checked& checked);

Json semanticTokensLegend();
Json semanticTokens(const Request& request);

}  // namespace uit::lsp
