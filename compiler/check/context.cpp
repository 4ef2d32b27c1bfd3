#include "compiler/check/context.h"

#include <llvm/ADT/STLExtras.h>
#include <uit/failure.h>

#include <array>

#include "compiler/check/library.h"
#include "compiler/diagnostics/nearest.h"
#include "compiler/source/unicode.h"

namespace uit::check {
namespace {

const Binding* constantOf(const Unit& unit, std::string_view name) {
  const auto found = unit.constants.find(name);
  return found == unit.constants.end() ? nullptr : &found->second;
}

}  // namespace

ExprPtr mistake() {
  static const ExprPtr expr = std::make_shared<const Expr>();
  return expr;
}

ExprPtr variableAt(int slot, Type type) {
  return std::make_shared<const Expr>(Expr{.kind = Expr::Variable, .slot = slot, .type = std::move(type)});
}

bool expectName(Context& context, Range name) {
  const std::string normalised = normaliseWord(context.text(name));
  if (normalised.find_first_of("-'.") != std::string::npos) {
    context.diagnostics.report(Code::Syntax, name,
                               "a name has only letters, digits and _, so that {{a-b}} can subtract");
    return false;
  }
  const bool reserved = llvm::is_contained(std::array{"and", "or", "not", "true", "false"}, normalised);
  if (reserved) context.diagnostics.report(Code::DuplicateName, name, "{} is a word of expressions", normalised);
  return !reserved;
}

std::string Context::nameAt(Range range) const { return normaliseName(text(range)); }

const Binding* Context::find(std::string_view name) const {
  if (const auto local = visible_.find(name); local != visible_.end() && !local->second.empty()) {
    return &local->second.back().first;
  }
  if (const Binding* own = constantOf(unit, name)) return own;
  for (const Unit::Use& use : unit.uses) {
    if (const Binding* used = constantOf(*use.unit, name)) return used;
  }
  return nullptr;
}

ExprPtr Context::valueOf(Range name) {
  const std::string key = nameAt(name);
  const Binding* binding = find(key);
  if (!binding) {
    reportUnknown(name);
    return mistake();
  }
  annotate(name, *binding);
  if (binding->file.get() == &file) {
    if (binding->problem) inherited = binding->problem;
    return binding->value;
  }
  if (const Problem& problem = binding->problem) {
    diagnostics.report(Code::BrokenStep, name, "the constant {} has an error", key)
        .note(problem->message, problem->file, problem->range);
  }
  for (const Unit::Use& use : unit.uses) {
    const Binding* other = constantOf(*use.unit, key);
    if (!other || other == binding) continue;
    diagnostics.report(Code::DuplicateName, name, "two vocabularies in use have a constant named {}", key)
        .note("one is here", binding->file, binding->range)
        .note("the other is here", other->file, other->range);
    return mistake();
  }
  return binding->value;
}

void Context::reportUnknown(Range name) {
  if (unit.failedUse) {
    inherited = unit.failedUse;
    return;
  }
  const std::string key = nameAt(name);
  if (llvm::any_of(unit.missingUses, [&](const Unit* other) { return constantOf(*other, key); })) {
    inherited = unit.missingUse;
    return;
  }
  Diagnostic& error = diagnostics.report(Code::UnknownName, name, "nothing is named {} here", excerpt(key));
  if (!diagnostics.wantsSuggestions()) return;
  std::vector<std::string> names(locals_.begin(), locals_.end());
  names.insert(names.end(), {"here", "scratch", "home"});
  for (const auto& entry : unit.constants) names.push_back(entry.first().str());
  for (const Unit::Use& use : unit.uses) {
    for (const auto& entry : use.unit->constants) names.push_back(entry.first().str());
  }
  for (const Unit& other : unit.library.units()) {
    const Binding* constant = constantOf(other, key);
    if (!constant || &other == &unit) continue;
    error.note(fmt::format("`use {}` would bring in this one", other.vocabulary.name), constant->file, constant->range);
    return;
  }
  if (const auto meant = respelling(key, names)) error.replace(name, meant->word, meant->isGuess);
}

void Context::declare(Range name, Binding::Kind kind, ExprPtr value) {
  expectName(*this, name);
  const std::string key = nameAt(name);
  auto& bindings = visible_[key];
  if (!bindings.empty() && bindings.back().second == depth()) {
    diagnostics.report(Code::DuplicateName, name, "{} is already declared", key)
        .note("it is declared here", diagnostics.file(), bindings.back().first.range);
  }
  bindings.emplace_back(Binding{kind, std::move(value), diagnostics.file(), name, {}}, depth());
  locals_.push_back(key);
  annotate(name, bindings.back().first);
}

void Context::annotate(Range name, const Binding& binding, bool assigns) {
  if (!unit.annotates) return;
  const bool declares = binding.file.get() == &file && binding.range == name;
  unit.annotations.names.push_back({name, binding.file.get(), binding.range, binding.value, declares, assigns});
}

void Context::leaveBlock() {
  for (; locals_.size() > blockStarts_.back(); locals_.pop_back()) visible_[locals_.back()].pop_back();
  blockStarts_.pop_back();
}

ExprPtr Context::build(Range range, Expr expr) {
  if (expr.type.isError() || llvm::any_of(expr.operands, isMistake)) return mistake();
  ExprPtr asWritten = unreachable ? std::make_shared<const Expr>(expr) : nullptr;
  try {
    return plan::simplify(std::move(expr));
  } catch (const Failure& failure) {
    const bool pastLimit = isPastLimit(failure);
    if (asWritten && !pastLimit) return asWritten;
    diagnostics.add(pastLimit ? Code::Limit : Code::BadValue, range, excerpt(failure.message));
    return mistake();
  }
}

ExprPtr Context::apply(Range range, plan::Operation operation, Type type, std::vector<ExprPtr> operands) {
  return build(range,
               {.kind = Expr::Apply, .operation = operation, .type = std::move(type), .operands = std::move(operands)});
}

}  // namespace uit::check
