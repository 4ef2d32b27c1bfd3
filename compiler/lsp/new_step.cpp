#include "compiler/lsp/new_step.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "compiler/check/sentences.h"
#include "compiler/lsp/occurrences.h"
#include "compiler/lsp/protocol.h"
#include "compiler/source/unicode.h"

namespace uit::lsp {
namespace {

using plan::Type;
using syntax::Line;

std::string unusedName(const std::string& base, llvm::function_ref<bool(const std::string&)> isTaken) {
  std::string name = base;
  for (int number = 2; isTaken(name); ++number) name = base + std::to_string(number);
  return name;
}

// Takes `check`, `not` and a time limit off the run, and says what kind of step is left.
plan::Step::Kind takeKind(const Line& line, check::Run& run) {
  const auto take = [&](std::string_view word) {
    const bool found = run.size() > 1 && run.symbols[0].is(word);
    if (found) run = run.from(1);
    return found;
  };
  for (std::size_t at = 1; at + 1 < run.size(); ++at) {
    if ((run.symbols[at].is("within") || run.symbols[at].is("throughout")) &&
        llvm::is_contained(fillings(Slot::Duration, run.from(at + 1).symbols), run.size() - at - 1))
      run = run.slice({0, at});
  }
  const bool isCondition =
      line.kind == Line::If || line.kind == Line::ElseIf || line.kind == Line::While || line.kind == Line::Whenever;
  if (line.kind != Line::Sentence && !isCondition) return plan::Step::Read;
  if (!isCondition && !take("check")) return plan::Step::Act;
  take("not");
  return plan::Step::Check;
}

struct Draft {
  std::string sentence;
  std::string id;
  std::set<std::string> parameters;

  void addWord(std::string_view word, const std::string& normalised) {
    constexpr std::size_t longestId = 30;
    sentence += word;
    const CharacterClass kind = classOf(decode(word).value);
    const bool isFiller = normalised == "the" || normalised == "a" || normalised == "an";
    if ((kind != CharacterClass::Letter && kind != CharacterClass::Ideograph) || isFiller || id.size() > longestId)
      return;
    std::string part = normalised;
    std::erase_if(part, [](char character) { return character == '-' || character == '\''; });
    if (!id.empty()) part[0] = llvm::toUpper(part[0]);
    id += part;
  }

  void addParameter(const std::string& base, const Type& type) {
    const std::string name = unusedName(base, [&](const std::string& each) { return parameters.contains(each); });
    parameters.insert(name);
    sentence += fmt::format("{{{}: {}}}", name, plan::spell(type));
  }
};

Draft draftOf(const check::Unit& unit, check::Run run) {
  const SourceFile& file = unit.file();
  Draft draft;
  for (std::size_t at = 0; at < run.size(); ++at) {
    const check::Piece& piece = run.pieces[at];
    if (at > 0 && run.pieces[at - 1].range.end != piece.range.begin) draft.sentence += ' ';
    if (!piece.value) {
      draft.addWord(file.text(piece.range), run.symbols[at].word);
      continue;
    }
    Type type = piece.value->type;
    if (llvm::is_contained(fillings(Slot::Duration, run.from(at).symbols), 2)) {
      type = {Type::Duration};
      ++at;
    }
    type.roles = plan::anyRole;
    if (type.kind == Type::Error || type.kind == Type::Nothing) type.kind = Type::Any;
    const Range inside{piece.range.begin + 1, piece.range.end - 1};
    const bool isName = file.text()[piece.range.begin] == '{' &&
                        llvm::any_of(unit.annotations.names, [&](const auto& name) { return name.range == inside; });
    draft.addParameter(std::string(isName             ? file.text(inside)
                                   : type.isNumeric() ? "count"
                                   : type.isList()    ? "values"
                                                      : "value"),
                       type);
  }
  draft.sentence[0] = llvm::toUpper(draft.sentence[0]);
  return draft;
}

}  // namespace

std::optional<Edit> declareStep(const check::Unit& unit, Range sentence, const check::Unit& home) {
  const Line* line = nullptr;
  forEachLine(unit.tree.lines, [&](const Line& each) { line = contains(each.range, sentence) ? &each : line; });
  constexpr std::array holdSentences{Line::Sentence, Line::If,     Line::ElseIf,  Line::While,   Line::Let,
                                     Line::Assign,   Line::Return, Line::Choices, Line::Whenever};
  const auto isOnLine = [&](const check::Annotations::Call& call) { return contains(line->range, call.range); };
  if (!line || line->rest.empty() || !llvm::is_contained(holdSentences, line->kind) ||
      llvm::any_of(unit.annotations.calls, isOnLine))
    return std::nullopt;
  // The values are worked out again, with the names that they had.
  check::Unit scratch(unit.diagnostics.file(), unit.library);
  check::Context context(scratch);
  for (const check::Annotations::Name& name : unit.annotations.names) {
    if (name.value && !name.declares && contains(line->range, name.range))
      context.declare(name.range, check::Binding::Variable, name.value);
  }
  const check::Pieces pieces(context, line->rest);
  check::Run run = pieces.all();
  const plan::Step::Kind kind = takeKind(*line, run);
  const Draft draft = draftOf(unit, run);
  const std::string id = unusedName(draft.id.empty() ? "step" : draft.id,
                                    [&](const std::string& each) { return home.stepsById.count(each) > 0; });

  const SourceFile& file = home.file();
  const bool endsInBreak = file.text().ends_with('\n') || file.text().ends_with('\r');
  const std::string_view lineBreak = file.lineBreak();
  std::string text = fmt::format("{0}{1}{2} {3} \"{4}\"{5}{1}  check the body of this step is written{1}",
                                 endsInBreak ? "" : lineBreak, lineBreak, kindWord(kind), id, draft.sentence,
                                 kind == plan::Step::Read ? " returns text" : "");
  if (kind == plan::Step::Read) (text += "  return \"\"") += lineBreak;
  const auto end = static_cast<std::uint32_t>(file.text().size());
  return Edit{{end, end}, (text += "end") += lineBreak};
}

}  // namespace uit::lsp
