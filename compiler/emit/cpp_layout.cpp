#include "compiler/emit/cpp_layout.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include "common/model/paths.h"
#include "compiler/source/unicode.h"

namespace uit::emit {
namespace {

// Deeper code is not indented further, so that there is always room on a line.
constexpr std::size_t deepestIndent = 60;
constexpr std::size_t continuationIndent = 4;

// A compiler warns of direction marks, and a reader cannot see them.
bool isInvisible(char32_t point) {
  return point < ' ' || point == 0x7F || point == 0xFFFD || (point > 0x7F && classOf(point) == CharacterClass::Space);
}

// A raw literal if that spares the text its escapes.
std::string plainestLiteral(std::string_view text) {
  const auto holds = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  bool isRaw = (holds("\"") || holds("\\")) && !holds(")\"") && !holds("??");
  for (std::string_view rest = text; isRaw && !rest.empty(); rest.remove_prefix(decode(rest).bytes))
    isRaw = !isInvisible(decode(rest).value);
  return isRaw ? fmt::format("R\"({})\"", text) : cppString(text);
}

// Takes as much off the text as fits the room, up to a space if there is one. It takes one character at least.
std::string_view takeFitting(std::string_view& text, std::size_t room, std::size_t (*widthOf)(std::string_view)) {
  std::size_t length = 0;
  for (std::size_t width = 0; length < text.size();) {
    const std::size_t bytes = decode(text.substr(length)).bytes;
    width += widthOf(text.substr(length, bytes));
    if (width > room && length > 0) break;
    length += bytes;
  }
  const std::size_t space = text.substr(0, length).rfind(' ');
  if (length < text.size() && space != std::string_view::npos && space > length / 2) length = space + 1;
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(length);
  return taken;
}

// A question mark is escaped after another one.
std::size_t escapedWidth(std::string_view character) { return character == "?" ? 2 : cppString(character).size() - 2; }

}  // namespace

struct Cpp::Node {
  enum Kind { Tokens, String, Place, List, Chain, Spaced, Lambda, Both };

  Kind kind;
  // All of it on one line, or as much as shows that it is too long for one.
  std::string flat;
  // A literal's text, a list's opening or a lambda's head.
  std::string text = {};
  std::string closing = {};
  std::vector<Cpp> parts = {};
  bool holdsPlace = false;
};

class Cpp::Printer {
 public:
  explicit Printer(std::size_t indent) { startLine(indent); }

  // `after` is the width of what must follow on the same line.
  void print(const Cpp& code, std::size_t indent, std::size_t after) {
    const Node& node = *code.node_;
    if (node.kind == Node::Tokens) return put(node.flat, indent);
    if (fits(node, column(), after)) {
      if (node.holdsPlace) markPlace();
      lines.all.back() += node.flat;
      return;
    }
    switch (node.kind) {
      case Node::String: return printString(node.text, indent, after);
      case Node::Place: return printPlace(node.text, indent, after);
      case Node::List: return printList(node, indent, after);
      case Node::Lambda: return printLambda(node, indent);
      case Node::Both:
        print(node.parts[0], indent, leadOf(*node.parts[1].node_, after));
        return print(node.parts[1], indent, after);
      default: printPair(node, indent, after);
    }
  }

  Lines lines;

 private:
  static bool fits(const Node& node, std::size_t column, std::size_t after) {
    return column + node.flat.size() + after <= cppColumns;
  }

  // The width up to the node's first chance of a line break.
  static std::size_t leadOf(const Node& node, std::size_t after) {
    switch (node.kind) {
      case Node::Tokens: return node.flat.size() + after;
      case Node::List: return node.text.size();
      case Node::Lambda: return node.text.size() + 2;
      case Node::Both: return leadOf(*node.parts[0].node_, leadOf(*node.parts[1].node_, after));
      case Node::Chain:
      case Node::Spaced: return leadOf(*node.parts[0].node_, 0);
      default: return 0;
    }
  }

  std::size_t column() const { return lines.all.back().size(); }
  bool isAtStartOfLine() const { return lines.all.back().find_first_not_of(' ') == std::string::npos; }
  void markPlace() { lines.place = lines.all.size() - 1; }

  std::size_t startLine(std::size_t indent) {
    if (!lines.all.empty()) lines.all.back().erase(lines.all.back().find_last_not_of(' ') + 1);
    return lines.all.emplace_back(std::min(indent, deepestIndent), ' ').size();
  }

  void put(const std::string& tokens, std::size_t indent) {
    if (column() + tokens.size() > cppColumns && !isAtStartOfLine()) startLine(indent + continuationIndent);
    lines.all.back() += tokens;
  }

  void printString(std::string_view text, std::size_t indent, std::size_t after) {
    if (column() > deepestIndent) startLine(indent + continuationIndent);
    const std::size_t start = column();
    const std::size_t room = cppColumns - start - 2 - std::min<std::size_t>(after, 30);
    for (;; startLine(start)) {
      lines.all.back() += cppString(takeFitting(text, room, escapedWidth));
      if (text.empty()) return;
    }
  }

  // Compilers disagree on the line of a call that spans several, so the line is spelt out.
  void printPlace(std::string_view text, std::size_t indent, std::size_t after) {
    const std::string rest = "__FILE__, __LINE__}";
    put("{", indent);
    printString(text, indent, 1);
    put(",", indent);
    if (column() + 1 + rest.size() + after > cppColumns) startLine(indent + continuationIndent);
    put(isAtStartOfLine() ? rest : " " + rest, indent);
    markPlace();
  }

  void printLambda(const Node& lambda, std::size_t indent) {
    put(lambda.text + " {", indent);
    for (const Cpp& statement : lambda.parts) print(statement, startLine(indent + 2), 0);
    startLine(indent);
    put("}", indent);
  }

  void printPair(const Node& pair, std::size_t indent, std::size_t after) {
    const Node& second = *pair.parts[1].node_;
    const std::string gap = pair.kind == Node::Spaced ? " " : "";
    print(pair.parts[0], indent, 0);
    const bool isBrokenAnyway = pair.kind == Node::Spaced && !fits(second, indent + continuationIndent, after) &&
                                column() + leadOf(second, after) < cppColumns;
    if (fits(second, column() + gap.size(), after) || isBrokenAnyway) {
      lines.all.back() += gap;
      return print(pair.parts[1], indent, after);
    }
    print(pair.parts[1], startLine(indent + continuationIndent), after);
  }

  // A last item that is a lambda opens on the line of the others.
  bool printWithBlock(const Node& list, std::size_t indent, std::size_t after) {
    const Node& last = *list.parts.back().node_;
    const auto others = llvm::ArrayRef<Cpp>(list.parts).drop_back();
    std::size_t width = leadOf(last, after);
    for (const Cpp& item : others) width += item.node_->flat.size() + 2;
    if (last.kind != Node::Lambda || column() + width > cppColumns) return false;
    for (const Cpp& item : others) print(item + ", ", indent, 0);
    printLambda(last, indent);
    return true;
  }

  // Fills the lines, each of which starts at `start`.
  void printItems(const std::vector<Cpp>& items, std::size_t start, std::size_t after) {
    bool previousIsBroken = false;
    for (const Cpp& item : items) {
      const bool isLast = &item == &items.back();
      const std::size_t follows = isLast ? after : 1;
      if (&item != items.data()) {
        lines.all.back() += ' ';
        if (previousIsBroken || !fits(*item.node_, column(), follows)) startLine(start);
      }
      const std::size_t linesBefore = lines.all.size();
      print(item, start, follows);
      previousIsBroken = lines.all.size() > linesBefore;
      if (!isLast) put(",", start);
    }
  }

  void printList(const Node& list, std::size_t indent, std::size_t after) {
    put(list.text, indent);
    after += list.closing.size();
    if (!list.parts.empty() && !printWithBlock(list, indent, after)) {
      const auto fitsHere = [&](const Cpp& item) {
        return fits(*item.node_, column(), &item == &list.parts.back() ? after : 1);
      };
      const bool aligns = column() <= deepestIndent && (list.text == "{" || llvm::all_of(list.parts, fitsHere));
      printItems(list.parts, aligns ? column() : startLine(indent + continuationIndent), after);
    }
    put(list.closing, indent);
  }
};

Cpp::Cpp(Node node) {
  if (node.kind != Node::Tokens && node.flat.size() > cppColumns) node.flat.resize(cppColumns + 1);
  for (const Cpp& part : node.parts) node.holdsPlace = node.holdsPlace || part.node_->holdsPlace;
  node_ = std::make_shared<const Node>(std::move(node));
}

Cpp::Cpp(std::string tokens) : Cpp(Node{Node::Tokens, std::move(tokens)}) {}

Cpp Cpp::string(std::string text) { return Cpp(Node{Node::String, plainestLiteral(text), std::move(text)}); }

Cpp Cpp::place(std::string text) {
  std::string flat = plainestLiteral(text);
  return Cpp(Node{.kind = Node::Place, .flat = std::move(flat), .text = std::move(text), .holdsPlace = true});
}

Cpp Cpp::list(std::string opening, std::vector<Cpp> items, std::string closing) {
  std::string flat = opening;
  for (const Cpp& item : items) flat += (&item == items.data() ? "" : ", ") + item.node_->flat;
  return Cpp(Node{Node::List, flat + closing, std::move(opening), std::move(closing), std::move(items)});
}

Cpp Cpp::call(const std::string& function, std::vector<Cpp> arguments) {
  return list(function + "(", std::move(arguments), ")");
}

Cpp Cpp::chain(Cpp object, Cpp member) {
  return Cpp(Cpp::Node{.kind = Node::Chain,
                       .flat = object.node_->flat + member.node_->flat,
                       .parts = {std::move(object), std::move(member)}});
}

Cpp Cpp::spaced(Cpp left, Cpp right) {
  return Cpp(Node{.kind = Node::Spaced,
                  .flat = left.node_->flat + " " + right.node_->flat,
                  .parts = {std::move(left), std::move(right)}});
}

Cpp Cpp::lambda(std::string head, const std::vector<Cpp>& statements) {
  Node node{Node::Lambda, head + " {", std::move(head)};
  for (const Cpp& statement : statements) node.flat += " " + node.parts.emplace_back(statement + ";").node_->flat;
  node.flat += " }";
  return Cpp(std::move(node));
}

Cpp operator+(Cpp left, Cpp right) {
  return Cpp(Cpp::Node{.kind = Cpp::Node::Both,
                       .flat = left.node_->flat + right.node_->flat,
                       .parts = {std::move(left), std::move(right)}});
}

Cpp::Lines Cpp::layOut(std::size_t indent) const {
  Printer printer(indent);
  printer.print(*this, std::min(indent, deepestIndent), 0);
  return std::move(printer.lines);
}

CppWriter::CppWriter(const std::string& file) : file_(absolutePath(file)) {}

void CppWriter::writeText(std::string_view lines) {
  code_ += lines;
  if (nextLine_ > 0) nextLine_ += static_cast<int>(llvm::count(lines, '\n'));
}

void CppWriter::write(int depth, const Cpp& code) {
  for (const std::string& line : code.layOut(std::size_t{2} * depth).all) writeText(line + "\n");
}

void CppWriter::writeAt(int line, int depth, const Cpp& code) {
  const Cpp::Lines lines = code.layOut(std::size_t{2} * depth);
  const int place = static_cast<int>(lines.place.value_or(0));
  // Lines count from 1, so at the top of a script the directive has to stand inside the statement.
  const int directive = std::max(0, place - line + 1);
  for (int index = 0; index < std::ssize(lines.all); ++index) {
    if (index == directive) moveTo(line - place + directive);
    writeText(lines.all[index] + "\n");
  }
}

void CppWriter::moveTo(int line) {
  if (line == nextLine_) return;
  code_ += nextLine_ == 0 ? fmt::format("#line {} {}\n", line, cppString(file_)) : fmt::format("#line {}\n", line);
  nextLine_ = line;
}

std::string cppString(std::string_view text) {
  std::string code = "\"";
  while (!text.empty()) {
    const auto [value, bytes] = decode(text);
    if (value == '\n') {
      code += "\\n";
    } else if (value == '\t') {
      code += "\\t";
    } else if (isInvisible(value)) {
      for (const unsigned char byte : text.substr(0, bytes)) code += fmt::format("\\{:03o}", byte);
    } else {
      if (value == '"' || value == '\\' || (value == '?' && code.back() == '?')) code += '\\';
      code += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return code + '"';
}

std::string cppComment(std::string_view text) {
  std::string visible;
  for (; !text.empty(); text.remove_prefix(decode(text).bytes)) {
    const auto [value, bytes] = decode(text);
    visible += value < ' ' || classOf(value) == CharacterClass::Space ? " " : text.substr(0, bytes);
  }
  constexpr std::size_t room = cppColumns - std::string_view("//  .").size();
  std::string comment;
  for (std::string_view rest = visible; !rest.empty();) {
    const std::string_view taken = takeFitting(rest, room, [](std::string_view character) { return character.size(); });
    const std::string line = llvm::StringRef(taken).rtrim(' ').str();
    // A closing backslash, or its trigraph, would take the next line into the comment.
    if (!line.empty()) comment += "// " + line + (line.ends_with('\\') || line.ends_with('/') ? " .\n" : "\n");
  }
  return comment;
}

}  // namespace uit::emit
