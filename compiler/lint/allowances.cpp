#include "compiler/lint/allowances.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <map>

#include "compiler/diagnostics/nearest.h"
#include "compiler/source/unicode.h"

namespace uit::lint {
namespace {

struct Allowance {
  Range name;
  bool used = false;
};

using Allowances = std::multimap<std::pair<int, Code>, Allowance>;

llvm::StringRef withoutLeadingBlanks(llvm::StringRef text) {
  while (!text.empty() && (text[0] == '\t' || classOf(decode(text).value) == CharacterClass::Space))
    text = text.drop_front(decode(text).bytes);
  return text;
}

bool takeWord(llvm::StringRef& text, llvm::StringRef word) {
  text = withoutLeadingBlanks(text);
  return text.consume_front_insensitive(word);
}

// The comment's own line or, if it stands alone, the next line that is neither blank nor a comment.
int lineMeantBy(const SourceFile& file, Range comment) {
  int line = file.lineOf(comment.begin);
  const auto isStatement = [&] {
    const llvm::StringRef text = withoutLeadingBlanks(file.text(file.lineRange(line)));
    return !text.empty() && text[0] != '#';
  };
  while (line < file.lineCount() && !isStatement()) ++line;
  return line;
}

void readAllowance(Range comment, Allowances& allowances, Diagnostics& diagnostics) {
  const SourceFile& file = *diagnostics.file();
  llvm::StringRef rest = file.text(comment).substr(1);
  if (!takeWord(rest, "lint:")) return;
  const bool allows = takeWord(rest, "allow");
  do {
    rest = withoutLeadingBlanks(rest);
    const std::string name = rest.take_while([](char c) { return llvm::isAlnum(c) || c == '-' || c == '_'; }).lower();
    if (!allows || name.empty()) {
      diagnostics.add(Code::BadAllow, comment, "this should read: # lint: allow RULE, RULE (reason)");
      return;
    }
    const auto begin = static_cast<std::uint32_t>(rest.data() - file.text().data());
    const Range range{begin, begin + static_cast<std::uint32_t>(name.size())};
    rest = rest.drop_front(name.size());
    std::vector<std::string> rules;
    for (const DiagnosticKind& kind : diagnosticKinds()) {
      if (kind.severity == Severity::Error) continue;
      rules.emplace_back(kind.name);
      if (kind.name == name) allowances.insert({{lineMeantBy(file, comment), kind.code}, {range}});
    }
    if (llvm::is_contained(rules, name)) continue;
    Diagnostic& warning = diagnostics.report(Code::BadAllow, range, "no lint rule is named {}", excerpt(name));
    if (const auto meant = respelling(name, rules)) warning.replace(range, meant->word, meant->isGuess);
  } while (takeWord(rest, ","));
}

}  // namespace

std::vector<Diagnostic> applyAllowances(const syntax::Tree& tree, std::vector<Diagnostic> diagnostics,
                                        const std::set<Code>& notRun) {
  Diagnostics kept(tree.file);
  Allowances allowances;
  for (const Range comment : tree.comments) readAllowance(comment, allowances, kept);
  for (Diagnostic& diagnostic : diagnostics) {
    const auto [first, last] = allowances.equal_range({tree.file->lineOf(diagnostic.range.begin), diagnostic.code});
    if (first == last) {
      kept.add(std::move(diagnostic));
    } else {
      first->second.used = true;
    }
  }
  for (const auto& [key, allowance] : allowances) {
    if (allowance.used || notRun.contains(key.second)) continue;
    kept.report(Code::UnusedAllow, allowance.name, "{} has nothing to say about line {}", kindOf(key.second).name,
                key.first);
  }
  return kept.sorted();
}

}  // namespace uit::lint
