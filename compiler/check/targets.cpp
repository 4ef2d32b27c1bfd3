#include "compiler/check/targets.h"

#include <llvm/ADT/STLExtras.h>

#include <bit>

#include "compiler/diagnostics/nearest.h"

namespace uit::check {
namespace {

using plan::only;
using plan::Operation;
using plan::RoleSet;

constexpr RoleSet rolesWithNothingInside = only(Role::Button) | only(Role::Toggle) | only(Role::Checkbox) |
                                           only(Role::Radio) | only(Role::Spinbox) | only(Role::Slider) |
                                           only(Role::Progress) | only(Role::Link) | only(Role::Menuitem) |
                                           only(Role::Label) | only(Role::Point) | only(Role::Text);

// The role of the target's first or last part, where that is known before the test runs. What a part is `having` does
// not count.
std::optional<Role> roleAtEnd(const Expr& target, bool outermost) {
  if (target.kind == Expr::Constant) {
    const std::vector<TargetPart>& parts = target.value.get<Target>().parts;
    const auto last = llvm::find_if(llvm::reverse(parts), [](const TargetPart& part) { return !part.having; });
    return (outermost && last != parts.rend() ? *last : parts.front()).role;
  }
  if (target.kind != Expr::Apply || !plan::givesTarget(target.operation)) return std::nullopt;
  if (target.operation == Operation::item) return Role::Item;
  if (target.operation == Operation::point) return Role::Point;
  const bool joins = target.operation == Operation::in || target.operation == Operation::beside;
  return roleAtEnd(*target.operands[joins && outermost ? 1 : 0], outermost);
}

class TargetReader {
 public:
  TargetReader(Context& context, Run run) : context_(context), run_(run) {}

  ExprPtr read() {
    std::size_t innerStart = 0;
    ExprPtr target = readPart();
    while (next_ < run_.size()) {
      const Range word = run_.pieces[next_].range;
      const Operation joint = take(Keyword::Beside)   ? Operation::beside
                              : take(Keyword::Having) ? Operation::having
                                                      : Operation::in;
      take(Keyword::In);
      const std::size_t otherStart = next_;
      const ExprPtr other = readPart(joint == Operation::beside ? word : Range());
      const Range both = run_.slice({innerStart, next_}).range();
      if (joint == Operation::in && !expectContainment(target, other, both)) return mistake();
      if (joint == Operation::having && !expectHolding(target, other, both)) return mistake();
      target = context_.apply(run_.range(), joint, target->type, {target, other});
      if (joint != Operation::having) innerStart = otherStart;
    }
    return target;
  }

 private:
  bool take(Keyword keyword) {
    const bool found = next_ < run_.size() && run_.symbols[next_].keyword == keyword;
    next_ += found;
    return found;
  }

  bool atValue() const { return next_ < run_.size() && run_.pieces[next_].value; }

  ExprPtr takeValue(std::string_view name, Type::Kind kind) {
    const Piece& piece = run_.pieces[next_++];
    if (kind == Type::Text) return convertToShownText(context_, piece.value, piece.range, name);
    return convert(context_, piece.value, piece.range, {name, {kind}});
  }

  ExprPtr apply(Operation operation, const Type& type, std::vector<ExprPtr> operands) {
    return context_.apply(run_.pieces[next_ - 1].range, operation, type, std::move(operands));
  }

  ExprPtr readPart(Range beside = {}) {
    if (atValue()) return run_.pieces[next_++].value;
    const std::size_t start = next_;
    note_ = {.beside = beside};
    ExprPtr part = readWrittenPart();
    note_.range = run_.slice({start, next_}).range();
    if (context_.unit.annotates) context_.unit.annotations.targetParts.push_back(note_);
    return part;
  }

  ExprPtr takeName(std::string_view name, Type::Kind kind, NameMatch match) {
    note_.match = match;
    note_.name.range = run_.pieces[next_].range;
    return note_.name.value = takeValue(name, kind);
  }

  ExprPtr readWrittenPart() {
    take(Keyword::The);
    if (take(Keyword::Focused)) {
      const ExprPtr part = readWrittenPart();
      return apply(Operation::focused, part->type, {part});
    }
    const Role role = take(Keyword::Main) ? Role::MainWindow : *roleFromWord(run_.symbols[next_].word);
    note_.role = role;
    ++next_;
    const Type type{.kind = Type::Target, .roles = rolesOf(role)};
    if (role == Role::Point) {
      const ExprPtr x = takeValue("a point's x", Type::Int);
      take(Keyword::Comma);
      return apply(Operation::point, type, {x, takeValue("a point's y", Type::Int)});
    }
    ExprPtr part = readName(role, type);
    while (take(Keyword::Where) || take(Keyword::And)) {
      const ExprPtr column = takeValue("a column's name", Type::Text);
      note_.columns.push_back({run_.pieces[next_ - 1].range, column});
      take(Keyword::Is);
      part = apply(Operation::where, type, {part, column, takeValue("a cell's text", Type::Text)});
    }
    if (take(Keyword::Of) && take(Keyword::Class))
      part = apply(Operation::ofClass, type, {part, takeValue("a class's name", Type::Text)});
    if (take(Keyword::Icon)) part = apply(Operation::icon, type, {part, takeValue("an icon's name", Type::Text)});
    if (take(Keyword::Id)) {
      note_.id = {run_.pieces[next_].range, takeValue("an id", Type::Text)};
      part = apply(Operation::id, type, {part, note_.id.value});
    }
    if (!take(Keyword::Number)) return part;
    note_.number = run_.slice({next_ - 1, next_ + 1}).range();
    return apply(Operation::number, type, {part, takeValue("a target's number", Type::Int)});
  }

  ExprPtr readName(Role role, const Type& type) {
    const Operation match = take(Keyword::Starting)     ? Operation::starting
                            : take(Keyword::Containing) ? Operation::containing
                                                        : Operation::named;
    if (role == Role::Item && match == Operation::named && atValue())
      return apply(Operation::item, type, {takeName("an item", Type::Path, NameMatch::Whole)});
    ExprPtr unnamed = plan::constant(targetOf(role), type);
    const NameMatch how = *plan::nameMatchOf(match);
    return atValue() ? apply(match, type, {unnamed, takeName("a target's name", Type::Text, how)}) : unnamed;
  }

  bool expectContainment(const ExprPtr& inner, const ExprPtr& outer, Range range) {
    if (isMistake(inner) || isMistake(outer)) return false;
    const std::optional<Role> innerRole = roleAtEnd(*inner, true);
    std::optional<Role> outerRole = roleAtEnd(*outer, false);
    if (std::has_single_bit(outer->type.roles))
      outerRole = outerRole.value_or(static_cast<Role>(std::countr_zero(outer->type.roles)));
    const auto fault = outerRole ? faultInContainment(innerRole.value_or(Role::Element), *outerRole) : std::nullopt;
    if (fault) context_.diagnostics.add(Code::BadContainment, range, *fault);
    return !fault;
  }

  bool expectHolding(const ExprPtr& holder, const ExprPtr& held, Range range) {
    if (isMistake(holder) || isMistake(held)) return false;
    const Role holderRole = roleAtEnd(*holder, true).value_or(Role::Element);
    const Role heldRole = roleAtEnd(*held, false).value_or(Role::Text);
    if (heldRole != Role::Point && !faultInContainment(heldRole, holderRole)) return true;
    context_.diagnostics.report(Code::BadContainment, range, "no {} has a {} in it", roleWord(holderRole),
                                roleWord(heldRole));
    return false;
  }

  Context& context_;
  Run run_;
  std::size_t next_ = 0;
  Annotations::TargetPart note_;
};

std::string_view whatFollows(SlotState state) {
  switch (state) {
    case SlotState::Start:
    case SlotState::NeedsPart:
    case SlotState::AfterFocused:
    case SlotState::AfterThe: return "a role (button, field, dialog, …)";
    case SlotState::AfterMain: return "`window`";
    case SlotState::AfterOf: return "`class`";
    case SlotState::NeedsIs: return "`is`";
    case SlotState::NeedsComma: return "a comma";
    case SlotState::NeedsNumber:
    case SlotState::NeedsX: return "an int";
    case SlotState::AfterRow: return R"(`where "COLUMN" is "TEXT"`, `number` or `in`)";
    case SlotState::AfterRole:
    case SlotState::AfterItem: return "a name in quotes, or `in`";
    default: return "text in quotes";
  }
}

std::vector<std::string> wordsAfter(SlotState state) {
  std::vector<std::string> words;
  for (const Symbol* symbol : symbolsAfter(Slot::Target, state)) {
    if (!symbol->word.empty()) words.push_back(symbol->word);
  }
  return words;
}

// What people who come from other tools call the roles.
std::optional<Respelling> roleMeantBy(std::string_view word) {
  static const std::map<std::string_view, std::string> roles{
      {"textbox", "field"},  {"textfield", "field"},   {"input", "field"},       {"lineedit", "field"},
      {"combobox", "combo"}, {"dropdown", "combo"},    {"groupbox", "section"},  {"group", "section"},
      {"dock", "section"},   {"pushbutton", "button"}, {"radiobutton", "radio"}, {"progressbar", "progress"},
      {"widget", "element"}, {"column", "header"}};
  const auto found = roles.find(word);
  return found == roles.end() ? std::nullopt : std::optional(Respelling{found->second, false});
}

}  // namespace

RoleSet rolesOf(Role role) {
  if (role == Role::Element || role == Role::Object) return plan::anyRole;
  return only(role == Role::MainWindow ? Role::Window : role);
}

std::optional<std::string> faultInContainment(Role inner, Role outer) {
  if (inner == Role::Cell && outer != Role::Row && outer != Role::Element) {
    return R"(a cell is in a row, as in: cell "Qty" in row where "Product" is "Gel pen")";
  }
  const bool allowed = inner == Role::Object || inner == Role::Point || (inner == Role::Link && outer == Role::Label) ||
                       (inner == Role::Text && outer != Role::Text);
  if (outer == Role::Point || ((rolesWithNothingInside & only(outer)) != 0 && !allowed)) {
    return fmt::format("nothing is in a {}; a target is written innermost first", roleWord(outer));
  }
  return std::nullopt;
}

ExprPtr checkTarget(Context& context, Run run) { return TargetReader(context, run).read(); }

void reportBadTarget(Context& context, Run run) {
  SlotState state = SlotState::Start;
  std::size_t at = 0;
  for (std::optional<SlotState> next; at < run.size() && (next = advance(Slot::Target, state, run.symbols[at])); ++at)
    state = *next;
  if (at == run.size()) {
    context.diagnostics.report(Code::BadTarget, run.pieces.back().range, "this target goes on with {}",
                               whatFollows(state));
    return;
  }
  const Symbol& symbol = run.symbols[at];
  const Range range = run.pieces[at].range;
  const bool wantsRole = advance(Slot::Target, state, Symbol::ofWord("button")).has_value();
  std::optional<Respelling> meant = wantsRole ? roleMeantBy(symbol.word) : std::nullopt;
  if (!meant && !symbol.word.empty()) meant = respelling(symbol.word, wordsAfter(state));
  std::size_t end = at;
  while (end < run.size() && !run.symbols[end].word.empty() && run.symbols[end].keyword != Keyword::In &&
         run.symbols[end].keyword != Keyword::Beside && run.symbols[end].keyword != Keyword::Having &&
         run.symbols[end].keyword != Keyword::Is) {
    ++end;
  }
  const bool beforeValue = end < run.size() && run.symbols[end].word.empty();
  if (end > at && !beforeValue && advance(Slot::Target, state, {.value = ValueClass::Text})) {
    return reportBareWords(context, run.slice({at, end}), {"a name", {Type::Text}});
  }
  if (wantsRole && !meant && context.find(context.nameAt(range)))
    return reportBareWords(context, run.slice({at, at + 1}), {"a target", {Type::Target}});
  const bool isWhole = isComplete(state) && state != SlotState::AfterRole && state != SlotState::AfterItem &&
                       state != SlotState::AfterRow;
  Diagnostic& error = context.diagnostics.add(
      Code::BadTarget, range,
      isWhole ? fmt::format("{} is no part of this target, or of the sentence", context.quote(range))
              : fmt::format("a target needs {} here, not {}", whatFollows(state), context.quote(range)));
  if (meant) {
    error.replace(range, meant->word, meant->isGuess);
  } else if (wantsRole) {
    error.note(R"(a target is a role and then a name, as in: button "OK". `element` stands for any role)");
  }
}

bool expectSuitableTarget(Context& context, const ExprPtr& target, Range range, const Place& place) {
  const RoleSet given = target->type.roles;
  if (given != plan::anyRole && (given & ~place.type.roles) != 0) {
    const auto wordsOf = [](RoleSet roles) {
      std::vector<std::string> words;
      for (; roles != 0; roles &= roles - 1) words.emplace_back(roleWord(static_cast<Role>(std::countr_zero(roles))));
      return listOf(words);
    };
    place.noteOn(context.diagnostics.report(Code::WrongRole, range, "this step works on the role {}, not {}",
                                            wordsOf(place.type.roles), wordsOf(given & ~place.type.roles)));
    return false;
  }
  // A vocabulary's step may go on to say which row the cell is in.
  if (!place.step || !place.step->vocabulary->standard || roleAtEnd(*target, true) != Role::Cell) return true;
  context.diagnostics.add(Code::BadContainment, range, *faultInContainment(Role::Cell, Role::Table));
  return false;
}

}  // namespace uit::check
