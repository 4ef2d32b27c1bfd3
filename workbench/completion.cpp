#include "workbench/completion.h"

#include "compiler/lsp/cursor.h"
#include "compiler/lsp/sentence_text.h"
#include "compiler/source/affixes.h"
#include "compiler/source/unicode.h"
#include "runtime/examine/examine.h"

namespace uit::workbench {
namespace {

using check::Position;

// Each start of a word costs one pass over all sentences.
constexpr std::size_t longestLineCompleted = 500;

std::vector<std::string> targetsOnScreen(Console& console) {
  try {
    if (!console.driver().appIsRunning()) return {};
    const std::string tree = console.driver().ask(wire::DescribeScreen{}, console.settings().stepTimeout);
    return targetsIn(console.driver().secrets().hide(tree));
  } catch (const Failure&) {
    return {};  // The next line that needs the app says what is wrong with it.
  }
}

class LineCompleter {
 public:
  LineCompleter(const std::string& line, const Scope& scope, Console& console)
      : line_(line), scope_(scope), console_(console) {}

  std::vector<Completion> complete() {
    findWordStarts();
    if (nameStart_) {
      offerNames(*nameStart_);
      return std::move(found_);
    }
    const bool hasWording = endsWith(wordAt(0), "\":");
    const std::size_t first = hasWording || wordIs(0, "else") ? 1 : 0;
    if (wordIs(first, "if") || wordIs(first, "while")) {
      offerSentences(Position::Condition, first + 1, wordIs(first + 1, "not"));
    } else if (wordIs(first + 1, "=") || wordIs(first + 2, "=")) {
      offerSentences(Position::Value, first + (wordIs(first + 1, "=") ? 2 : 3), false);
    } else {
      offerSentences(Position::Statement, first, wordIs(first + 1, "not"));
      offerSentences(Position::Value, first, false);
    }
    return std::move(found_);
  }

 private:
  // Empty unless the word is finished.
  llvm::StringRef wordAt(std::size_t index) const {
    return index + 1 < starts_.size() ? llvm::StringRef(line_).slice(starts_[index], starts_[index + 1]).rtrim() : "";
  }
  bool wordIs(std::size_t index, llvm::StringRef word) const { return wordAt(index) == word; }

  void findWordStarts() {
    char closer = 0;
    int braces = 0;
    for (std::size_t at = 0; at <= line_.size(); ++at) {
      const char character = line_[at];
      if (!closer && braces == 0 && character != ' ' && (at == 0 || line_[at - 1] == ' ')) starts_.push_back(at);
      if (closer == '"' && character == '\\') {
        ++at;
      } else if (closer && character == closer && braces == 0) {
        closer = 0;
      } else if (!closer && braces == 0 && (character == '"' || character == '`')) {
        closer = character;
      } else if (closer != '`') {
        braces = std::max(0, braces + (character == '{') - (character == '}'));
      }
    }
    if (braces > 0) nameStart_ = line_.find_last_of("{ ([+-*/%<>=,") + 1;
  }

  void offer(std::size_t begin, std::string text, std::string label = {}) {
    const llvm::StringRef typed = llvm::StringRef(line_).substr(begin);
    if (!startsWithAnyCase(text, typed) || text.size() == typed.size()) return;
    if (label.empty()) label = llvm::StringRef(text).rtrim();
    if (offered_.insert(label).second) found_.push_back({begin, std::move(text), std::move(label)});
  }

  void offerNames(std::size_t begin) {
    for (const Variable& variable : scope_.variables) offer(begin, variable.name);
    for (const auto& constant : scope_.unit->constants) offer(begin, constant.first().str());
    for (const check::Unit::Use& use : scope_.unit->uses) {
      for (const auto& constant : use.unit->constants) offer(begin, constant.first().str());
    }
    for (const char* name : {"here", "scratch", "home"}) offer(begin, name);
  }

  // It knows no names, so each of them fits any place.
  llvm::SmallVector<Symbol, 16> symbolsOf(std::size_t begin, std::size_t end) const {
    check::Unit scratch(std::make_shared<SourceFile>("", line_.substr(begin, end - begin)), scope_.unit->library);
    scratch.tree = syntax::parseFragment(scratch.diagnostics);
    check::Context context(scratch);
    return check::Pieces(context, scratch.tree.lines.empty() ? syntax::Atoms() : scratch.tree.lines[0].atoms).symbols;
  }

  void offerSentences(Position position, std::size_t firstWord, bool negated) {
    const std::vector<lsp::Continuation> sentences = lsp::sentencesAt(*scope_.unit, position, negated);
    for (std::size_t word = firstWord; word < starts_.size(); ++word) {
      const auto symbols = symbolsOf(starts_[firstWord], starts_[word]);
      std::vector<lsp::Continuation> ways;
      for (const lsp::Continuation& sentence : sentences) lsp::follow(sentence, symbols, ways);
      for (const lsp::Continuation& way : ways) offerNext(way, starts_[word]);
    }
  }

  void offerNext(const lsp::Continuation& way, std::size_t begin) {
    if (way.next == way.phrases.size()) return;
    const int parameter = way.phrases[way.next].parameter;
    if (parameter < 0) return offerWords(way, begin);
    const plan::Type& type = way.step->parameters[parameter].type;
    if (type.is(plan::Type::Target) && (way.state == SlotState::Start || way.state == SlotState::NeedsPart)) {
      offerTargets(begin, way.state == SlotState::Start ? type.roles : plan::anyRole);
    } else if (type.is(plan::Type::WordOf) || type.is(plan::Type::OneOf)) {
      for (const std::string& choice : *type.choices)
        offer(begin, (type.is(plan::Type::OneOf) ? spellText(choice) : choice) + " ");
    }
  }

  // The words up to the next parameter. They are offered from their first on, so each sentence is listed once.
  void offerWords(const lsp::Continuation& way, std::size_t begin) {
    if (way.next > 0 && way.phrases[way.next - 1].parameter < 0) return;
    const auto rest = llvm::ArrayRef<plan::Phrase>(way.phrases).drop_front(way.next);
    std::string words;
    for (const plan::Phrase& phrase : rest) {
      if (phrase.spaceBefore && !words.empty()) words += ' ';
      if (phrase.parameter >= 0) break;
      words += phrase.word;
    }
    offer(begin, words, lsp::outlineOf(*way.step, rest));
  }

  void offerTargets(std::size_t begin, plan::RoleSet roles) {
    if (!targets_) targets_ = targetsOnScreen(console_);
    for (const std::string& target : *targets_) {
      const std::optional<Role> role = roleFromWord(target.substr(0, target.find(' ')));
      if (!role || role == Role::Element || (roles & plan::only(*role)) != 0) offer(begin, target + " ");
    }
  }

  const std::string& line_;
  const Scope& scope_;
  Console& console_;
  std::vector<std::size_t> starts_;
  // Set if the cursor is between braces.
  std::optional<std::size_t> nameStart_;
  std::optional<std::vector<std::string>> targets_;
  std::set<std::string> offered_;
  std::vector<Completion> found_;
};

}  // namespace

std::vector<Completion> completionsOf(const std::string& line, const Scope& scope, Console& console) {
  const bool isOneLine = line.find_first_of(std::string_view("\r\n\0", 3)) == std::string::npos;
  if (line.size() > longestLineCompleted || !isOneLine || firstNonUtf8(line)) return {};
  return LineCompleter(line, scope, console).complete();
}

std::vector<Completion> targetCompletionsOf(const std::string& line, std::size_t begin, Console& console) {
  std::vector<Completion> found;
  for (const std::string& target : targetsOnScreen(console)) {
    if (startsWithAnyCase(target, llvm::StringRef(line).substr(begin))) found.push_back({begin, target, target});
  }
  return found;
}

}  // namespace uit::workbench
