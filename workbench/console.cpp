#include "workbench/console.h"

#include <llvm/ADT/STLExtras.h>

#include "compiler/diagnostics/render.h"
#include "compiler/project/files.h"
#include "runtime/client/session.h"

namespace uit::workbench {
namespace {

constexpr const char* typedPlace = "shell";
// A person who tries a check wants its answer now.
constexpr Duration typedCheckLimit = std::chrono::seconds(1);

void shortenChecks(std::vector<plan::Statement>& statements) {
  for (plan::Statement& statement : statements) {
    plan::Call& call = statement.call;
    if (statement.kind == plan::Statement::Check && call.step && !call.within && !call.throughout)
      call.within = plan::constant(typedCheckLimit, {plan::Type::Duration});
    shortenChecks(statement.body);
  }
}

void takeVariables(const plan::Body& body, std::vector<Value> slots, Scope& scope) {
  auto slot = slots.begin();
  for (Variable& variable : scope.variables) {
    if (!variable.fixedValue) variable.value = std::move(*slot++);
  }
  for (const plan::Statement& statement : body.statements) {
    const bool isLastOfLine = &statement == &body.statements.back() || (&statement + 1)->line != statement.line;
    if (statement.kind != plan::Statement::Let || !isLastOfLine) continue;
    const plan::Variable& made = body.variables[statement.slot];
    llvm::erase_if(scope.variables, [&](const Variable& hidden) { return hidden.name == made.name; });
    scope.variables.push_back({{made.name, made.type}, std::move(slots[statement.slot])});
  }
}

std::string rendered(const std::vector<Diagnostic>& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) text += renderText(diagnostic);
  return text;
}

}  // namespace

Console::Console(Driver& driver, Settings settings, const plan::Script& script, std::vector<std::string> libraries)
    : driver_(driver),
      settings_(std::move(settings)),
      script_{.file = typedPlace, .own = script.own, .providers = script.providers, .owner = script.owner},
      libraries_(std::move(libraries)) {}

check::Typed Console::check(const std::string& text, int firstLine, const Scope& scope) {
  if (text.size() > typedLimit) throw Refusal("this is past the limit of 1 MiB for a line or a block");
  check::Typed typed = check::checkTyped({text, typedPlace, firstLine, scope.folder}, scope.unit,
                                         {scope.variables.begin(), scope.variables.end()});
  shortenChecks(typed.body.statements);
  return typed;
}

std::vector<Value> Console::play(Client& ui, const plan::Body& body, const Scope& scope) {
  plugins_.load(plan::stepsReached({&body}, script_.providers), libraries_);
  std::vector<Value> slots;
  for (const Variable& variable : scope.variables) {
    if (!variable.fixedValue) slots.push_back(variable.value);
  }
  try {
    return Player(ui, script_, plugins_).runWith(body, std::move(slots));
  } catch (const Failure&) {
    throw;
  } catch (const std::exception& exception) {
    throw Failure(Reason::AppError, std::string("a step threw an exception: ") + exception.what());
  }
}

Answer Console::run(const check::Typed& typed, Scope& scope) {
  Client ui(driver_, settings_);
  Answer answer;
  try {
    std::vector<Value> slots = play(ui, typed.body, scope);
    answer.passed = true;
    if (typed.givesValue) {
      answer.value = spell(Variable{{}, slots.back()});
    } else {
      takeVariables(typed.body, std::move(slots), scope);
    }
  } catch (const Failure& failure) {
    answer.remarks = describe(ui.session().traced(failure));
  }
  addIncidents(ui, answer);
  return answer;
}

Answer Console::run(const std::string& text, Scope& scope) {
  const check::Typed typed = check(text, 1, scope);
  return typed.diagnostics.empty() ? run(typed, scope) : Answer{.remarks = rendered(typed.diagnostics)};
}

void Console::addIncidents(Client& ui, Answer& answer) {
  for (const Incident& incident : ui.session().incidents()) {
    const std::string text = describe(incident);
    if (!incidentsTold_.insert(text).second) continue;
    answer.remarks += text;
    // In a paused test, the others are the test's own.
    if (incident.isError && incident.file == typedPlace) answer.passed = false;
  }
}

Answer Console::endApp() {
  const auto nothing = [] {};
  const auto never = [] { return false; };
  const Outcome outcome = Client(driver_, settings_).run({nothing, nothing, nothing, false, never});
  Answer answer{.passed = outcome.failures.empty()};
  for (const Incident& incident : outcome.incidents) {
    if (incidentsTold_.insert(describe(incident)).second) answer.remarks += describe(incident);
  }
  if (!answer.passed && llvm::none_of(outcome.incidents, std::mem_fn(&Incident::isError)))
    answer.remarks += describe(outcome.failures.front());
  return answer;
}

std::string Console::inspect(const std::string& target, bool details, Scope& scope) {
  wire::DescribePart request{.details = details};
  if (!target.empty()) {
    const check::Typed typed = check(target, 1, scope);
    if (!typed.givesValue || !typed.diagnostics.empty() || !typed.body.variables.back().type.is(plan::Type::Target))
      throw Refusal(excerpt(target) + R"( is no target; write one as in a script, such as table "Cart")");
    Client ui(driver_, settings_);
    request.part = play(ui, typed.body, scope).back().get<Target>();
  }
  return driver_.secrets().hide(driver_.ask(request, settings_.stepTimeout));
}

std::string Console::screenshot() {
  return driver_.ask(wire::TakeScreenshot{.marksLastTarget = false}, settings_.stepTimeout).content;
}

std::string Console::spell(const Variable& variable) const {
  if (variable.fixedValue) return plan::spell(*variable.fixedValue, variable.type);
  return driver_.secrets().hide(uit::spell(variable.value));
}

std::shared_ptr<const plan::Script> scriptUsingAll(const check::LibraryPtr& library, const std::string& folder,
                                                   std::vector<std::string> first, std::vector<std::string>& leftOut) {
  for (const plan::Vocabulary* vocabulary : library->vocabularies()) {
    if (!vocabulary->standard && !llvm::is_contained(first, vocabulary->name)) first.push_back(vocabulary->name);
  }
  const auto check = [&](const std::string& text) {
    return check::checkScript(std::make_shared<SourceFile>(folder + "/shell.uit", text), library);
  };
  std::string uses;
  std::shared_ptr<const plan::Script> script = check(uses).plan;
  for (const std::string& name : first) {
    const check::Checked checked = check(fmt::format("{}use {}\n", uses, name));
    if (checked.plan) {
      uses = checked.file->text();
      script = checked.plan;
    } else {
      leftOut.push_back(fmt::format("the vocabulary {} is left out: {}", name, checked.diagnostics.front().message));
    }
  }
  return script;
}

}  // namespace uit::workbench
