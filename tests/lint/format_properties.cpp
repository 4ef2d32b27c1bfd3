// What the formatter promises, on scripts with white space and comments at random, and on any run of tokens.
#include <rapidcheck.h>

#include "compiler/check/script.h"
#include "compiler/format/format.h"
#include "tests/properties/choices.h"

namespace uit::format {
namespace {

using Lines = std::vector<std::string>;
using properties::oneOf;
using properties::upTo;

// In these, ~ stands where a space may be, and a space where one must be. ^ is a space at the end of a line of text.
const Lines statements{
    R"(Click button~"OK"~in the dialog~.)",
    R"(Choose "File"~>~"Save  #  as" from the menu)",
    R"("Own  words"~:~Press "Ctrl+S" within 2~s)",
    R"(Type "{~n~+~1~} of {~[~1~,~2~]~[~0~]~}")",
    R"(check {~not (~n~*~-~2~>=~length~(~`a  b`~)~) or true~})",
    R"(Run [~"ls"~,~“-l”~])",
    R"(n~=~{n~-~-~1})",
    R"(Open ticket #{n})",
    "Write \"\"\"~\n~one\n\n~  # two ^\n~\"\"\" to the file \"日本語\"",
    "Write \"\"\"\n~\"\"\" to the file \"empty\"",
};

void appendBlock(Lines& lines, int depth) {
  for (int count = upTo(3); count > 0; --count) {
    const int kind = depth < 3 ? upTo(6) : 6;
    if (kind > 2) {
      lines.push_back(oneOf(statements));
      continue;
    }
    lines.push_back(kind == 0 ? "if~{n~>~1}"
                              : oneOf({"repeat 2 times", "for x in~[1~,~2]", "group~\"G\"", "WHILE {false}"}));
    appendBlock(lines, depth + 1);
    for (const char* branch : {"else if the dialog exists", "else"}) {
      if (kind != 0 || upTo(1) == 0) continue;
      lines.emplace_back(branch);
      appendBlock(lines, depth + 1);
    }
    lines.emplace_back("end");
  }
}

Lines scriptLines() {
  Lines lines{"const c~=~1", "act open~\"Open ticket #{id: int}\"", "about~\"Opens\"", "Type \"{id}\"", "end"};
  for (int test = upTo(2); test >= 0; --test) {
    lines.insert(lines.end(), {fmt::format("test~\"T{} {{c}}\"~@a~@b", test), "let n~=~{c}"});
    appendBlock(lines, 0);
    if (upTo(1) == 0) lines.insert(lines.end(), {"examples", "|~c~|~名~|", "|~1~|~\"a|b\"~|", "|~-200~|~\"日本語\"~|"});
    lines.emplace_back("end");
  }
  return lines;
}

std::string scatter(const Lines& lines) {
  const std::string lineBreak = oneOf({"\n", "\r\n"});
  std::string text = oneOf({"", "\xEF\xBB\xBF"});
  const Lines blanks{"", "", " ", "   ", "\t", "\u00A0"};
  for (const std::string& line : lines) {
    for (int extra = upTo(4); extra < 2; ++extra) text += oneOf(blanks) + oneOf({"", "#a", "# end  \""}) + lineBreak;
    for (const char c : "~" + line + oneOf({"~", "~", " # why ~"})) {
      text += c == '~' ? oneOf(blanks) : c == '\n' ? lineBreak : c == '^' ? " " : std::string(1, c);
    }
    text += lineBreak;
  }
  return upTo(3) == 0 ? text.substr(0, text.size() - lineBreak.size()) : text;
}

SourcePtr sourceOf(const std::string& text) { return std::make_shared<SourceFile>("a.uit", text); }

std::string describe(const plan::ExprPtr& expr) {
  if (!expr) return "-";
  std::string text = fmt::format("({} {} {} {}", static_cast<int>(expr->kind), plan::operationName(expr->operation),
                                 expr->slot, expr->value.isNothing() ? "" : spell(expr->value));
  for (const plan::ExprPtr& operand : expr->operands) text += describe(operand);
  return text + ")";
}

// All but the line numbers and the quoted source.
std::string describe(const std::vector<plan::Statement>& block) {
  std::string text = "[";
  for (const plan::Statement& each : block) {
    text += fmt::format("{} {} {} {} {}", static_cast<int>(each.kind), each.negated, each.slot, each.call.directly,
                        each.call.step ? each.call.step->fullName() : "");
    for (const plan::ExprPtr& expr : {each.wording, each.value, each.call.within, each.call.throughout})
      text += describe(expr);
    for (const plan::ExprPtr& argument : each.call.arguments) text += describe(argument);
    text += describe(each.body) + "\n";
  }
  return text + "]";
}

std::string planOf(const std::string& text) {
  static const auto library = std::make_shared<const check::Library>(std::vector<SourcePtr>());
  const check::Checked checked = check::checkScript(sourceOf(text), library);
  if (!checked.plan) RC_FAIL(checked.diagnostics[0].message + " in:\n" + text);
  std::string plan;
  for (const plan::Step* step : checked.plan->own->steps)
    plan += spellSentence(*step) + step->about + describe(step->body.statements);
  for (const plan::Test& test : checked.plan->tests) {
    for (const std::string& tag : test.tags) plan += "@" + tag;
    plan += test.title + describe(test.body.statements);
  }
  return plan;
}

void appendTokens(Lines& tokens, const SourceFile& file, syntax::Atoms nodes) {
  for (const syntax::Node& node : nodes) {
    const bool isLeaf = node.kind <= syntax::Node::Escape && node.kind != syntax::Node::Text;
    tokens.push_back(fmt::format("{} {}", static_cast<int>(node.kind), isLeaf ? file.text(node.range) : ""));
    appendTokens(tokens, file, node.children());
  }
}

void appendTokens(Lines& tokens, const SourceFile& file, const std::vector<syntax::Line>& lines) {
  for (const syntax::Line& line : lines) {
    tokens.push_back(fmt::format("{} {} {}", static_cast<int>(line.kind), file.text(line.name), line.body.size()));
    appendTokens(tokens, file, line.atoms);
    appendTokens(tokens, file, line.body);
  }
}

Lines tokensAndCommentsOf(const std::string& text) {
  Diagnostics diagnostics(sourceOf(text));
  const syntax::Tree tree = syntax::parse(diagnostics);
  Lines tokens;
  appendTokens(tokens, *tree.file, tree.lines);
  for (const Range comment : tree.comments) tokens.push_back(llvm::StringRef(tree.file->text(comment)).rtrim().str());
  return tokens;
}

std::string expectFaithful(const std::string& text) {
  const std::optional<std::string> formatted = formatSource(sourceOf(text));
  RC_ASSERT(formatted.has_value());
  RC_ASSERT(formatSource(sourceOf(*formatted)).value_or("a syntax error") == *formatted);
  RC_ASSERT(tokensAndCommentsOf(*formatted) == tokensAndCommentsOf(text));
  return *formatted;
}

void keepsThePlan() {
  const std::string text = scatter(scriptLines());
  RC_LOG() << text;
  const std::string formatted = expectFaithful(text);
  RC_ASSERT(planOf(formatted) == planOf(text));
  RC_ASSERT(sourceOf(formatted)->lineBreak() == sourceOf(text)->lineBreak());
  RC_ASSERT(sourceOf(formatted)->start() == sourceOf(text)->start());
}

void keepsAnyTokens() {
  const Lines tokens{"#", "#",  "|",   "|", ",",    ">",   "=",   ":",   ".",      "@",        "-",   "1",
                     "a", "名", "let", "x", "\"\"", "“b”", "{a}", "`c`", "[a#,#]", "[ 1 ,a ]", "for", "in"};
  std::string text = "test \"T\"\n";
  for (int lines = upTo(4); lines >= 0; --lines) {
    const bool isRow = upTo(2) == 0;
    text += isRow ? "examples\n|" : oneOf({"", "let x", "\"w\":", "x"});
    for (int count = upTo(6); count >= 0; --count) text += oneOf({"", " "}) + oneOf(tokens);
    text += isRow ? "|\n" : "\n";
  }
  text += "end\n";
  RC_LOG() << text;
  RC_PRE(formatSource(sourceOf(text)).has_value());
  expectFaithful(text);
}

}  // namespace
}  // namespace uit::format

int main() {
  const bool plans =
      rc::check("the plan and the comments stay, and a second pass changes nothing", uit::format::keepsThePlan);
  const bool tokens = rc::check("whatever parses keeps its tokens", uit::format::keepsAnyTokens);
  return plans && tokens ? 0 : 1;
}
