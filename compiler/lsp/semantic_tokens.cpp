// Colours that need the checker: which words are a step's, which a target's, and what each name is.
#include <llvm/ADT/STLExtras.h>

#include <nlohmann/json.hpp>

#include "compiler/lsp/features.h"

namespace uit::lsp {
namespace {

using syntax::Line;
using syntax::Node;

// The colours, in the order of the legend.
enum class Colour : std::uint8_t {
  Keyword,
  Function,
  Type,
  Variable,
  Parameter,
  Namespace,
  String,
  Number,
  Comment,
  Decorator,
  None
};

// Holds a colour for each byte, so that inner parts are simply painted over outer ones.
class Painter {
 public:
  explicit Painter(const check::Unit& unit)
      : unit_(unit), file_(unit.file()), colours_(file_.text().size(), Colour::None) {}

  std::vector<Colour> paintAll() {
    for (const check::Annotations::Call& call : unit_.annotations.calls) {
      paint(call.range, Colour::Keyword);
      paint(call.words, Colour::Function);
      for (const check::Annotations::Value& argument : call.arguments) paint(argument.range, Colour::Type);
    }
    for (const check::Annotations::TargetPart& part : unit_.annotations.targetParts) paint(part.range, Colour::Type);
    forEachLine(unit_.tree.lines, [&](const Line& line) { paintLine(line); });
    for (const Occurrence& each : occurrencesIn(unit_)) {
      if (each.kind == Occurrence::Name) paint(each.range, isParameter(each) ? Colour::Parameter : Colour::Variable);
      if (each.kind == Occurrence::Vocabulary) paint(each.range, Colour::Namespace);
      if (each.kind == Occurrence::StepId) paint(each.range, Colour::Function);
    }
    for (const Range comment : unit_.tree.comments) paint(comment, Colour::Comment);
    return std::move(colours_);
  }

 private:
  void paint(Range range, Colour colour) {
    std::fill(colours_.begin() + range.begin, colours_.begin() + range.end, colour);
  }

  bool isParameter(const Occurrence& name) const {
    const auto step =
        llvm::partition_point(unit_.steps, [&](const DeclaredStep& each) { return each.range.end < name.range.begin; });
    return name.file == &file_ && step != unit_.steps.end() &&
           llvm::is_contained(step->parameterRanges, name.declaration);
  }

  void paintValues(syntax::Atoms nodes) {
    for (const Node& node : nodes) {
      if (node.isText()) paint(node.range, Colour::String);
      if (node.kind == Node::Number) paint(node.range, Colour::Number);
      if (node.kind == Node::Braces || node.kind == Node::Parameter) paint(node.range, Colour::None);
      if (node.kind == Node::Parameter && node.children().size() > 1)
        paint(syntax::rangeOf(node.children().drop_front()), Colour::Type);
      paintValues(node.children());
    }
  }

  void paintLine(const Line& line) {
    const bool hasKeywords = line.kind != Line::Sentence && line.kind != Line::Row;
    for (const Node& atom : hasKeywords ? line.atoms : syntax::Atoms()) {
      if (!line.rest.empty() && atom.range.begin >= line.rest[0].range.begin) break;
      if (atom.kind == Node::Word && !contains(line.name, atom.range)) paint(atom.range, Colour::Keyword);
    }
    if (line.kind == Line::Test && line.rest.size() > 1)
      paint(syntax::rangeOf(line.rest.drop_front()), Colour::Decorator);
    if ((line.kind == Line::Repeat || line.kind == Line::Read) && line.rest.size() > 1) {
      paint(syntax::rangeOf(line.rest.drop_front()), Colour::Type);
      paint(line.rest[1].range, Colour::Keyword);
    }
    paint(line.end, Colour::Keyword);
    paintValues(line.atoms);
  }

  const check::Unit& unit_;
  const SourceFile& file_;
  std::vector<Colour> colours_;
};

}  // namespace

Json semanticTokensLegend() {
  return {{"tokenTypes",
           {"keyword", "function", "type", "variable", "parameter", "namespace", "string", "number", "comment",
            "decorator"}},
          {"tokenModifiers", Json::array()}};
}

Json semanticTokens(const Request& request) {
  const SourceFile& file = request.file;
  const Client& client = request.workspace.client;
  const std::vector<Colour> colours = Painter(request.unit).paintAll();
  std::vector<int> data;
  int lastLine = 1;
  int lastColumn = 0;
  for (int line = 1; line <= file.lineCount(); ++line) {
    for (Range rest = file.lineRange(line); rest.begin < rest.end;) {
      const Colour colour = colours[rest.begin];
      Range token{rest.begin, rest.begin};
      while (token.end < rest.end && colours[token.end] == colour) ++token.end;
      rest.begin = token.end;
      if (colour != Colour::String && colour != Colour::Comment) {
        while (token.begin < token.end && file.text()[token.begin] == ' ') ++token.begin;
        while (token.begin < token.end && file.text()[token.end - 1] == ' ') --token.end;
      }
      if (colour == Colour::None || token.begin == token.end) continue;
      const int column = client.columnOf(file, token.begin);
      data.insert(data.end(), {line - lastLine, line == lastLine ? column - lastColumn : column,
                               client.columnOf(file, token.end) - column, static_cast<int>(colour), 0});
      lastLine = line;
      lastColumn = column;
    }
  }
  return {{"data", data}};
}

}  // namespace uit::lsp
