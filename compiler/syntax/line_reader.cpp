#include "compiler/syntax/line_reader.h"

#include <algorithm>

#include "compiler/syntax/text.h"

namespace uit::syntax {
namespace {

bool endsLine(std::size_t type) { return type == UitParser::NEWLINE || type == antlr4::Token::EOF; }

void reportUnclosedText(Range opened, Diagnostics& diagnostics) {
  const std::string_view text = diagnostics.file()->text(opened);
  const std::size_t quote = text.rfind("\\\"");
  if (quote != std::string_view::npos && text.find('"', 1) == quote + 1 &&
      looksLikeWindowsPath(text.substr(1, quote))) {
    const Range path{opened.begin, opened.begin + static_cast<std::uint32_t>(quote + 2)};
    offerRawForm(diagnostics.report(Code::WindowsPath, path, R"(the \" at the end of this path does not close it)"),
                 path);
    return;
  }
  Diagnostic& error = diagnostics.report(Code::UnclosedText, opened, "this text has no closing quote");
  if (text.starts_with('"') ? text.find("”") != std::string_view::npos : text.find('"') != std::string_view::npos) {
    error.note(R"(text that opens with " closes with ", and text that opens with “ closes with ”)");
  }
}

// `stop` is the token that the grammar could not take, and `lineEnd` where its line ends.
void reportSyntaxError(const std::vector<Lexeme>& openers, std::size_t type, Range stop, std::uint32_t lineEnd,
                       Diagnostics& diagnostics) {
  const SourceFile& file = *diagnostics.file();
  const auto isText = [](const Lexeme& opener) { return opener.type == UitParser::TEXT_OPEN; };
  const auto text = std::ranges::find_if(openers, isText);
  if (openers.size() > nestingLimit) {
    diagnostics.report(Code::Limit, openers.back().range, "this nests past the limit of {} deep", nestingLimit);
  } else if (type == UitParser::RAW_OPEN) {
    diagnostics.report(Code::UnclosedText, {stop.begin, lineEnd}, "this text has no closing backtick");
  } else if (text != openers.end() && text + 1 != openers.end()) {
    Diagnostic& error = diagnostics.report(Code::Syntax, text[1].range, "this brace starts no complete expression");
    error.note("in quotes, write \\{ for a plain brace, or put the text in backticks");
    const std::string_view rest = file.text({text->range.end, lineEnd});
    if (std::ranges::count(rest, '"') == 1) {
      offerRawForm(error, {text->range.begin, text->range.end + static_cast<std::uint32_t>(rest.find('"')) + 1});
    }
  } else if (text != openers.end()) {
    reportUnclosedText({text->range.begin, lineEnd}, diagnostics);
  } else if (endsLine(type) && !openers.empty()) {
    diagnostics.report(Code::Syntax, openers.back().range, "this {} is not closed on its line",
                       file.text(openers.back().range).front());
  } else {
    const std::string_view found = file.text(stop);
    Diagnostic& error = diagnostics.report(Code::Syntax, stop, "{} cannot stand here", excerpt(found));
    if (found == "=") error.replace(stop, "==");
    if (found == "&" || found == "|" || found == "!") error.note("the words are and, or and not");
  }
}

// Reports the error, and moves on to the next line.
std::uint32_t recover(Tokens& tokens, Diagnostics& diagnostics) {
  const std::vector<Lexeme> openers = tokens.openers().vec();
  const auto [type, stop] = tokens.next();
  while (!endsLine(tokens.next().type)) tokens.consume();
  const std::uint32_t lineEnd = tokens.previous().range.end;
  reportSyntaxError(openers, type, stop, lineEnd, diagnostics);
  if (tokens.next().type == UitParser::NEWLINE) tokens.consume();
  return lineEnd;
}

}  // namespace

LineReader::LineReader(Tree& tree, Diagnostics& diagnostics)
    : file_(*tree.file), diagnostics_(diagnostics), tokens_(file_, tree.comments) {
  parser_.removeErrorListeners();
  parser_.setErrorHandler(std::make_shared<antlr4::BailErrorStrategy>());
  parser_.buildInto(tree.nodes, file_.text());
}

Lines LineReader::read(Range range) {
  tokens_.start(range);
  Lines lines;
  while (tokens_.next().type != antlr4::Token::EOF && !diagnostics_.isFull()) {
    if (tokens_.next().type == UitParser::NEWLINE) {
      tokens_.consume();
      continue;
    }
    Line& line = lines.all.emplace_back();
    line.range.begin = tokens_.next().range.begin;
    line.number = file_.lineOf(line.range.begin);
    try {
      parser_.line();
    } catch (const antlr4::ParseCancellationException&) {
      line.broken = true;
      line.range.end = recover(tokens_, diagnostics_);
    }
    line.atoms = parser_.finishLine();
    if (line.broken) continue;
    const Node& last = line.atoms.back();
    line.range.end = last.range.end;
    if (last.kind == Node::BlockText && !isClosedBlock(file_.text(last.range))) {
      diagnostics_.report(Code::UnclosedText, last.range,
                          R"(no later line starts with the """ that would close this text)");
      line.broken = lines.cutShort = true;
    }
  }
  lines.cutShort = lines.cutShort || diagnostics_.isFull();
  return lines;
}

}  // namespace uit::syntax
