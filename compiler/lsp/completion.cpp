// Completion of sentences, targets, labels, names and keywords.
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSet.h>

#include <nlohmann/json.hpp>

#include "compiler/lsp/cursor.h"
#include "compiler/lsp/features.h"
#include "compiler/lsp/labels.h"
#include "compiler/lsp/sentence_text.h"
#include "compiler/source/unicode.h"
#include "compiler/syntax/text.h"

namespace uit::lsp {
namespace {

using check::Position;
using syntax::Line;

// A template is a label and its snippet.
using Templates = std::initializer_list<std::pair<const char*, const char*>>;

const Templates declarationTemplates{
    {"use", "use ${1:vocabulary}"},
    {"const", "const ${1:name} = ${2:value}"},
    {"act", "act ${1:id} \"${2:Sentence}\"\n  ${0:}\nend"},
    {"check", "check ${1:id} \"${2:Sentence}\"\n  ${0:}\nend"},
    {"read", "read ${1:id} \"${2:Sentence}\" returns ${3:text}\n  return ${4:value}\nend"}};
const Templates scriptTemplates{{"test", "test \"${1:Title}\"\n  ${0:}\nend"},
                                {"before all", "before all\n  ${0:}\nend"},
                                {"whenever", "whenever ${1:condition}\n  ${0:}\nend"},
                                {"before each", "before each\n  ${0:}\nend"},
                                {"after each", "after each\n  ${0:}\nend"},
                                {"app", "app \"${1:program}\""}};
const Templates statementTemplates{{"end", "end"},
                                   {"else", "else"},
                                   {"let", "let ${1:name} = ${2:value}"},
                                   {"if", "if ${1:condition}\n  ${0:}\nend"},
                                   {"while", "while ${1:condition}\n  ${0:}\nend"},
                                   {"repeat", "repeat ${1:2} times\n  ${0:}\nend"},
                                   {"for", "for ${1:name} in [${2:values}]\n  ${0:}\nend"},
                                   {"group", "group \"${1:Title}\"\n  ${0:}\nend"},
                                   {"about", "about \"${1:text}\""}};
const Templates clauseTemplates{{"alias", "alias \"${1:Sentence}\""},
                                {"choices", "choices ${1:parameter} = ${2:read}"},
                                {"match", "match\n  ${0:}\nend"},
                                {"suggest only", "suggest only"},
                                {"provides", "provides ${1|reset,login,navigate,close,inventory|}"},
                                {"code", "code"}};

class Completer {
 public:
  Completer(const Request& request, Labels& labels)
      : request_(request),
        unit_(request.unit),
        labels_(labels),
        cursor_(unit_, request.offset()),
        scratch_(std::make_shared<SourceFile>("", std::string(request.file.text(cursor_.before))), unit_.library) {
    scratch_.tree = syntax::parseFragment(scratch_.diagnostics);
    if (!scratch_.tree.lines.empty()) atoms_ = scratch_.tree.lines[0].atoms;
    // A later part of a path has the same choices as its first.
    while (cursor_.inside == Cursor::Text && atoms_.size() > 2 && atomIs(atoms_.size() - 1, ">"))
      atoms_ = atoms_.drop_back(2);
  }

  Json complete() {
    if (cursor_.inside == Cursor::Braces) offerNames();
    if (cursor_.inside == Cursor::Words || cursor_.inside == Cursor::Text)
      cursor_.block ? offerInBody() : offerAtTopLevel();
    return {{"isIncomplete", false}, {"items", std::move(items_)}};
  }

 private:
  enum Kind { Function = 3, Variable = 6, Class = 7, Module = 9, Value = 12, Word = 14, Constant = 21 };
  // Lower ranks are listed first.
  enum Rank { Best, Good, Other };

  // Null if the label is already there.
  Json* offer(const std::string& label, Kind kind, Rank rank, Range replaced, const std::string& text) {
    if (!offered_.insert(label).second) return nullptr;
    items_.push_back({{"label", label},
                      {"kind", kind},
                      {"sortText", fmt::format("{}{}", static_cast<int>(rank), label)},
                      {"textEdit", {{"range", request_.toJson(replaced)}, {"newText", text}}}});
    return &items_.back();
  }

  void offerPlain(const std::string& text, Kind kind, Rank rank) { offer(text, kind, rank, cursor_.typed, text); }

  Json* offerSnippet(const std::string& label, Kind kind, Rank rank, Range replaced, const std::string& snippet) {
    const bool takesSnippets = request_.workspace.client.takesSnippets;
    Json* item = offer(label, kind, rank, replaced, takesSnippets ? snippet : plainTextOf(snippet));
    if (item && takesSnippets) (*item)["insertTextFormat"] = 2;
    return item;
  }

  void offerTemplates(Templates templates) {
    if (cursor_.inside != Cursor::Words) return;
    for (const auto& [label, snippet] : templates) offerSnippet(label, Word, Good, cursor_.typed, snippet);
  }

  void forEachConstant(llvm::function_ref<void(const std::string&, const plan::Type&)> visit) const {
    std::vector<const check::Unit*> units{&unit_};
    for (const check::Unit::Use& use : unit_.uses) units.push_back(use.unit);
    for (const check::Unit* unit : units) {
      for (const auto& entry : unit->constants) visit(entry.first().str(), entry.second.value->type);
    }
  }

  void offerNames() {
    for (const Range local : cursor_.locals) offerPlain(std::string(request_.file.text(local)), Variable, Best);
    forEachConstant([&](const std::string& name, const plan::Type&) { offerPlain(name, Constant, Good); });
    for (const char* name : {"here", "scratch", "home", "true", "false"}) offerPlain(name, Constant, Other);
    for (const char* name : {"length", "int", "number", "text", "env", "secret"})
      offerSnippet(name, Function, Other, cursor_.typed, fmt::format("{}(${{1:value}})", name));
  }

  bool atomIs(std::size_t index, std::string_view word) const {
    return index < atoms_.size() && syntax::spells(scratch_.file(), atoms_[index], word);
  }

  bool take(std::string_view word) {
    const bool found = atomIs(0, word);
    atoms_ = atoms_.drop_front(found ? 1 : 0);
    return found;
  }

  // Takes `NAME =`, with any keyword before it.
  bool takeAssignment() {
    syntax::Atoms rest =
        atoms_.drop_front((atomIs(0, "let") || atomIs(0, "const") || atomIs(0, "choices")) && !atomIs(1, "="));
    if (!rest.empty()) syntax::takeName(rest);
    if (rest.empty() || !syntax::spells(scratch_.file(), rest[0], "=")) return false;
    atoms_ = rest.drop_front();
    return true;
  }

  void offerAtTopLevel() {
    if (atoms_.empty()) {
      offerTemplates(declarationTemplates);
      if (kindOfFile(request_.file.path()) != FileKind::Vocabulary) offerTemplates(scriptTemplates);
    } else if (atoms_.size() == 1 && atomIs(0, "use")) {
      for (const check::Unit& other : unit_.library.units()) {
        if (&other != &unit_ && !other.vocabulary.name.empty()) offerPlain(other.vocabulary.name, Module, Best);
      }
    } else if (take("whenever")) {
      offerSentences(Position::Condition);
    } else if (takeAssignment()) {
      readSymbols();
      offerTargetAsValue();
    }
  }

  void readSymbols() {
    check::Context context(scratch_);
    symbols_ = check::Pieces(context, atoms_).symbols;
  }

  void offerInBody() {
    if (atoms_.empty()) {
      offerTemplates(statementTemplates);
      if (syntax::declaresStep(cursor_.block->kind)) offerTemplates(clauseTemplates);
      if (cursor_.block->kind == Line::Read) offerTemplates({{"return", "return ${1:value}"}});
      if (cursor_.block->kind == Line::Test)
        offerTemplates({{"examples", "examples\n  | ${1:name} |\n  | ${2:value} |"}});
    }
    if (atomIs(1, ":") && (atoms_[0].isText() || unit_.library.find(scratch_.file().text(atoms_[0].range))))
      atoms_ = atoms_.drop_front(2);
    take("maybe");
    take("else");
    const Position position = take("if") || take("while") ? Position::Condition
                              : takeAssignment() || (cursor_.block->kind == Line::Read && take("return"))
                                  ? Position::Value
                                  : Position::Statement;
    offerSentences(position);
  }

  void offerSentences(Position position) {
    readSymbols();
    std::vector<Continuation> ways;
    for (const Continuation& sentence : sentencesAt(unit_, position, atomIs(position == Position::Statement, "not"))) {
      if (cursor_.inside == Cursor::Words && hasAllTypedWords(sentence)) offerSentence(sentence, true);
      follow(sentence, symbols_, ways);
    }
    for (const Continuation& way : ways) offerNext(way);
    if (position == Position::Value) offerTargetAsValue();
  }

  // The typed words match in any order, so that `cart` finds every sentence about the cart.
  bool hasAllTypedWords(const Continuation& sentence) const {
    return llvm::all_of(symbols_, [&](const Symbol& symbol) {
      return !symbol.word.empty() && llvm::any_of(sentence.phrases, [&](const plan::Phrase& phrase) {
        return symbol.is(normaliseWord(phrase.word));
      });
    });
  }

  // Offers the whole sentence in place of what was typed, or only what is still missing.
  void offerSentence(const Continuation& sentence, bool whole) {
    const DeclaredStep& step = *sentence.step;
    const auto phrases = llvm::ArrayRef<plan::Phrase>(sentence.phrases).drop_front(sentence.next);
    Range replaced = cursor_.typed;
    if (whole && !atoms_.empty()) replaced.begin = cursor_.before.begin + atoms_[0].range.begin;
    Json* item = offerSnippet(outlineOf(step, phrases), Function, step.vocabulary->standard ? Good : Best, replaced,
                              snippetOf(step, phrases));
    if (!item) return;
    (*item)["detail"] = step.vocabulary->name;
    (*item)["documentation"] = documentationOf(step, request_.workspace.client.completesInMarkdown);
  }

  void offerNext(const Continuation& way) {
    const bool inWords = cursor_.inside == Cursor::Words;
    if (way.next == way.phrases.size()) {
      offerTemplates({{"within", "within ${1:30} s"}});
      if (way.step->kind == plan::Step::Check && atomIs(0, "check"))
        offerTemplates({{"throughout", "throughout ${1:2} s"}});
      if (way.step->takesInput) offerTemplates({{"directly", "directly"}});
      return;
    }
    if (inWords && way.state == SlotState::Start && !hasAllTypedWords(way)) offerSentence(way, false);
    const int parameter = way.phrases[way.next].parameter;
    if (parameter < 0) return;
    const plan::Type& type = way.step->parameters[parameter].type;
    if (type.is(plan::Type::Target)) return offerInTarget(way.state, type.roles);
    if (type.is(plan::Type::WordOf) && inWords) {
      for (const std::string& choice : *type.choices) offerPlain(choice, Word, Best);
    } else if (type.is(plan::Type::OneOf)) {
      for (const std::string& choice : *type.choices) offerText(choice, Best);
    } else if (!inWords) {
      for (const std::string& text : known().arguments[{way.step->fullName(), parameter}]) offerText(text, Best);
      if (type.is(plan::Type::Path) || way.step->has(plan::Trait::NamesButton)) offerAppLabels();
    }
  }

  void offerTargetAsValue() {
    if (const std::optional<SlotState> state = stateAfter(Slot::Target, symbols_)) offerInTarget(*state, plan::anyRole);
  }

  void offerInTarget(SlotState state, plan::RoleSet innermost) {
    if (advance(Slot::Target, state, {.value = ValueClass::Text})) offerLabels(state);
    if (cursor_.inside != Cursor::Words) return;
    // A step limits the role of the innermost part only.
    const plan::RoleSet roles = state == SlotState::Start ? innermost : plan::anyRole;
    const auto suits = [&](Role role) { return (roles & plan::only(role)) != 0 || role == Role::Element; };
    for (const Symbol* symbol : symbolsAfter(Slot::Target, state)) {
      const std::optional<Role> role = roleFromWord(symbol->word);
      if (!symbol->word.empty() && (!role || suits(*role))) offerPlain(symbol->word, role ? Class : Word, Good);
    }
    // At the very start of a sentence, whole targets would bury the sentences.
    if (symbols_.empty() || (state != SlotState::Start && state != SlotState::NeedsPart)) return;
    for (const auto& [role, name] : known().names) {
      if (suits(role)) offerPlain(fmt::format("{} {}", roleWord(role), spellText(name)), Value, Other);
    }
    forEachConstant([&](const std::string& name, const plan::Type& type) {
      if (type.is(plan::Type::Target) && (type.roles & roles) != 0) offerPlain("{" + name + "}", Constant, Other);
    });
  }

  void offerLabels(SlotState state) {
    std::optional<Role> wanted = Role::Cell;
    if (state != SlotState::NeedsColumn) {
      constexpr std::array noLabels{SlotState::NeedsCell, SlotState::NeedsId, SlotState::NeedsClass,
                                    SlotState::NeedsIcon};
      if (llvm::is_contained(noLabels, state)) return;
      // `starting` or `containing` may stand between the role and its name.
      const std::size_t backToRole = state == SlotState::NeedsName || state == SlotState::NeedsWords ? 2 : 1;
      wanted = roleFromWord(symbols_[symbols_.size() - backToRole].word);
    }
    for (const auto& [role, name] : known().names) {
      if (role == wanted || wanted == Role::Element) offerText(name, Best);
    }
    if (cursor_.inside == Cursor::Text) offerAppLabels();
  }

  void offerAppLabels() {
    if (std::exchange(offeredAppLabels_, true)) return;
    for (const std::string& name : labels_.ofApp(request_.workspace.project().configOf(request_.file.path())))
      offerText(name, Other);
  }

  void offerText(const std::string& text, Rank rank) {
    const std::string quoted = spellText(text);
    if (cursor_.inside == Cursor::Words) return offerPlain(quoted, Value, rank);
    const SourceFile& file = request_.file;
    const std::string_view after = file.text({cursor_.typed.end, file.lineRange(file.lineOf(cursor_.typed.end)).end});
    const std::size_t closer = llvm::count(after, '"') % 2 == 1 ? after.find('"') : after.find("”");
    const bool isClosed = closer != std::string_view::npos;
    const Range replaced{cursor_.typed.begin, static_cast<std::uint32_t>(cursor_.typed.end + (isClosed ? closer : 0))};
    // What is half typed is in the buffer too, and is no label.
    if (text != file.text(replaced)) offer(text, Value, rank, replaced, quoted.substr(1, quoted.size() - 1 - isClosed));
  }

  KnownTexts& known() { return known_ ? *known_ : known_.emplace(labels_.of(request_.workspace)); }

  const Request& request_;
  const check::Unit& unit_;
  Labels& labels_;
  const Cursor cursor_;
  // Holds the line up to what is being typed. It knows no names, so each of them fits any place.
  check::Unit scratch_;
  syntax::Atoms atoms_;
  llvm::SmallVector<Symbol, 16> symbols_;
  std::optional<KnownTexts> known_;
  bool offeredAppLabels_ = false;
  llvm::StringSet<> offered_;
  Json items_ = Json::array();
};

}  // namespace

Json complete(const Request& request, Labels& labels) { return Completer(request, labels).complete(); }

}  // namespace uit::lsp
