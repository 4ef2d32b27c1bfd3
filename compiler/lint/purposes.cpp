#include "compiler/lint/purposes.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include "compiler/lint/subject.h"
#include "compiler/source/affixes.h"
#include "compiler/source/unicode.h"

namespace uit::lint {
namespace {

using plan::Expr;
using plan::Operation;
using plan::Trait;

// The target's innermost part, as far as it is known before the test runs.
std::optional<TargetPart> innermostPart(const Expr& target) {
  if (target.kind == Expr::Constant && target.value.is<Target>()) return target.value.get<Target>().parts.front();
  const bool refines = target.kind == Expr::Apply &&
                       (plan::isImplicitConversion(target.operation) || plan::givesTarget(target.operation));
  return refines ? innermostPart(*target.operands[0]) : std::nullopt;
}

// "Password", "Repeat passphrase" and dbPassword name a password; "Password hint" does not.
bool namesPassword(std::string_view name) {
  const std::string normalised = normaliseWord(name);
  return llvm::any_of(std::array{"password", "passphrase", "passwd"},
                      [&](const char* word) { return endsWith(llvm::StringRef(normalised).rtrim(": *"), word); });
}

bool isPasswordField(const Expr& target) {
  const std::optional<TargetPart> part = innermostPart(target);
  return part && (part->role == Role::Password ||
                  (part->role == Role::Field && (namesPassword(part->name) || namesPassword(part->id.value_or("")))));
}

Purposes::OfParameters purposesOfTraits(const plan::Step& step, const std::vector<plan::ExprPtr>& arguments) {
  const auto first = [](Purpose purpose) { return Purposes::OfParameters{{0, purpose}}; };
  if (step.has(Trait::NamesButton)) return first({.role = Role::Button});
  if (step.has(Trait::NamesMenuItems)) return first({.role = Role::Menuitem});
  if (step.has(Trait::ReadsText)) return first({Purpose::ReadTarget});
  if (step.has(Trait::NamesColumn)) return first({.role = Role::Cell});
  const auto breakpoint = std::ranges::find(step.parameters, "breakpoint", &plan::Parameter::name);
  if (step.has(Trait::NamesBreakpoint) && breakpoint != step.parameters.end())
    return {{static_cast<std::size_t>(breakpoint - step.parameters.begin()), {Purpose::Breakpoint}}};
  if (arguments.size() < 2 || !arguments[1]) return {};
  const Expr& target = *arguments[1];
  if (step.has(Trait::NamesItem) && innermostPart(target).value_or(TargetPart()).role == Role::Tabs)
    return first({.role = Role::Tab});
  if (step.has(Trait::TypesText) && isPasswordField(target)) return first({Purpose::Password});
  return {};
}

// The names of targets that are only known when the step is called.
void forEachOpenName(const Expr& expr, llvm::function_ref<void(const Expr&, Purpose)> visit) {
  for (const plan::ExprPtr& operand : expr.operands) forEachOpenName(*operand, visit);
  if (expr.kind != Expr::Apply) return;
  if (expr.operation == Operation::where) visit(*expr.operands[1], {.role = Role::Cell});
  if (expr.operation == Operation::id) visit(*expr.operands[1], {Purpose::Id});
  const std::optional<NameMatch> match = plan::nameMatchOf(expr.operation);
  if (!match) return;
  const Role role = innermostPart(expr).value_or(TargetPart()).role;
  if (isNamedInSource(role)) visit(*expr.operands[1], {Purpose::Label, role, *match});
}

}  // namespace

bool isContainer(Role role) {
  return llvm::is_contained(std::array{Role::Table, Role::Tree, Role::List, Role::Section, Role::Toolbar, Role::Tabs},
                            role);
}

bool isNamedInSource(Role role) {
  return isContainer(role) ||
         llvm::is_contained(std::array{Role::Button, Role::Toggle, Role::Checkbox, Role::Radio, Role::Field,
                                       Role::Password, Role::Combo, Role::Spinbox, Role::Slider, Role::Tab, Role::Menu,
                                       Role::Menuitem, Role::Cell, Role::Header},
                            role);
}

plan::ExprPtr nameOfLabel(const Expr& target) {
  const std::optional<TargetPart> part = innermostPart(target);
  if (!part || part->role != Role::Label) return nullptr;
  if (part->match == NameMatch::Whole) return plan::constant(part->name, {plan::Type::Text});
  if (target.kind != Expr::Apply) return nullptr;
  const plan::ExprPtr inner = nameOfLabel(*target.operands[0]);
  const bool namesIt = target.operation == Operation::named && plan::isConstant(target.operands[0]);
  return !inner && namesIt ? target.operands[1] : inner;
}

std::vector<const Expr*> piecesOf(const Expr& expr) {
  const bool converts = expr.operation == Operation::same || expr.operation == Operation::pathOf;
  const bool joinsPath = expr.operation == Operation::add && expr.type.is(plan::Type::Path);
  const bool onlyInserts = expr.kind == Expr::Join && expr.operands.size() == 1;
  if (!onlyInserts && (expr.kind != Expr::Apply || !(converts || joinsPath))) return {&expr};
  std::vector<const Expr*> pieces;
  for (const plan::ExprPtr& operand : expr.operands) llvm::append_range(pieces, piecesOf(*operand));
  return pieces;
}

Purposes::OfParameters Purposes::ofCall(const plan::Step& step, const std::vector<plan::ExprPtr>& arguments) {
  return step.verb.empty() ? ofBody(step) : purposesOfTraits(step, arguments);
}

const Purposes::OfParameters& Purposes::ofBody(const plan::Step& step) {
  const auto [entry, isNew] = byStep_.try_emplace(&step);
  OfParameters& purposes = entry->second;
  if (!isNew) return purposes;
  for (std::size_t index = 0; index < step.parameters.size(); ++index) {
    if (namesPassword(step.parameters[index].name)) purposes.insert({index, {Purpose::Password}});
  }
  const auto note = [&](const Expr& value, Purpose purpose) {
    const plan::ExprPtr caption = purpose.kind == Purpose::ReadTarget ? nameOfLabel(value) : nullptr;
    if (caption) purpose = {.role = Role::Label};
    for (const Expr* piece : piecesOf(caption ? *caption : value)) {
      if (piece->kind == Expr::Variable && piece->slot < std::ssize(step.parameters))
        purposes.emplace(piece->slot, purpose);
    }
  };
  forEachStatement(step.body.statements, [&](const plan::Statement& statement) {
    const plan::Call& call = statement.call;
    if (statement.value) forEachOpenName(*statement.value, note);
    if (!call.step || llvm::is_contained(call.arguments, nullptr)) return;
    for (const plan::ExprPtr& argument : call.arguments) forEachOpenName(*argument, note);
    for (const auto& [index, purpose] : ofCall(*call.step, call.arguments)) note(*call.arguments[index], purpose);
  });
  return purposes;
}

}  // namespace uit::lint
