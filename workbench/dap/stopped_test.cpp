#include "workbench/dap/stopped_test.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Base64.h>

#include <nlohmann/json.hpp>

#include "compiler/lsp/protocol.h"
#include "compiler/project/files.h"
#include "compiler/source/unicode.h"
#include "workbench/completion.h"

namespace uit::dap {
namespace {

using workbench::Scope;
using workbench::Variable;

constexpr std::size_t longestValueShown = 10'000;

std::vector<Variable> constantsOf(const check::Unit& unit) {
  std::map<std::string, plan::ExprPtr> byName;
  for (const auto& entry : unit.constants) byName.emplace(entry.first(), entry.second.value);
  for (const check::Unit::Use& use : unit.uses) {
    for (const auto& entry : use.unit->constants) byName.emplace(entry.first(), entry.second.value);
  }
  std::vector<Variable> constants;
  for (const auto& [name, value] : byName) {
    if (value && !value->type.isError()) constants.push_back({{name, value->type, value}});
  }
  return constants;
}

std::vector<Variable> elementsOf(const Variable& list) {
  const plan::Type type = list.type.isList() ? list.type.element() : plan::Type{plan::Type::Any};
  std::vector<Variable> elements;
  for (const Value& element : list.value.get<List>())
    elements.push_back({{fmt::format("[{}]", elements.size()), type}, element});
  return elements;
}

const Variable* variableNamed(const std::vector<Variable>& variables, const std::string& name) {
  const auto found = std::ranges::find(variables, name, &Variable::name);
  return found == variables.end() ? nullptr : &*found;
}

// The protocol counts columns in UTF-16.
std::size_t utf16LengthOf(std::string_view text) {
  std::size_t length = 0;
  for (; !text.empty(); text.remove_prefix(decode(text).bytes)) length += decode(text).value > 0xFFFF ? 2 : 1;
  return length;
}

std::string firstUtf16Units(std::string_view text, std::int64_t count) {
  std::size_t end = 0;
  while (end < text.size() && count > 0) {
    const CodePoint next = decode(text.substr(end));
    count -= next.value > 0xFFFF ? 2 : 1;
    end += next.bytes;
  }
  return std::string(text.substr(0, end));
}

}  // namespace

StoppedTest::Request StoppedTest::requestNamed(const std::string& command) {
  static const std::map<std::string, Request> requests{
      {"stackTrace", &StoppedTest::stackTrace},       {"scopes", &StoppedTest::scopes},
      {"variables", &StoppedTest::variables},         {"setVariable", &StoppedTest::setVariable},
      {"evaluate", &StoppedTest::evaluate},           {"completions", &StoppedTest::completions},
      {"exceptionInfo", &StoppedTest::exceptionInfo}, {"uit/screen", &StoppedTest::screen},
      {"uit/targetAt", &StoppedTest::targetAt}};
  const auto found = requests.find(command);
  return found == requests.end() ? nullptr : found->second;
}

Json StoppedTest::stackTrace(const Json& arguments) {
  const std::size_t first = arguments.value("startFrame", std::size_t{0});
  const std::size_t levels = arguments.value("levels", std::size_t{0});
  Json frames = Json::array();
  for (std::size_t index = first; index < stop_.stack.size() && (levels == 0 || frames.size() < levels); ++index) {
    const workbench::StackFrame& frame = stop_.stack[index];
    const std::filesystem::path path = std::filesystem::absolute(frame.file).lexically_normal();
    const Json source{{"name", path.filename().generic_string()},
                      {"path", client_.pathsAreUris ? lsp::uriOfPath(path.generic_string()) : path.generic_string()}};
    frames.push_back({{"id", index + 1},
                      {"name", frame.name},
                      {"source", source},
                      {"line", frame.line - 1 + client_.firstLine},
                      {"column", client_.firstColumn}});
  }
  return {{"stackFrames", frames}, {"totalFrames", stop_.stack.size()}};
}

Scope& StoppedTest::scopeIn(const Json& arguments) {
  const std::size_t frame = arguments.value("frameId", std::size_t{1});
  if (frame < 1 || frame > stop_.stack.size()) throw Refusal(fmt::format("there is no frame {}", frame));
  return stop_.stack[frame - 1].scope;
}

const StoppedTest::Holder& StoppedTest::holderIn(const Json& arguments) const {
  const std::size_t reference = arguments.at("variablesReference");
  if (reference < 1 || reference > holders_.size()) throw Refusal("these variables are gone");
  return holders_[reference - 1];
}

std::size_t StoppedTest::referenceTo(Holder holder) {
  holders_.push_back(std::move(holder));
  return holders_.size();
}

Json StoppedTest::shown(const Variable& variable, const char* valueKey) {
  const std::string value = stop_.console.spell(variable);
  const std::string_view start = firstCodePoints(value, longestValueShown);
  return {{valueKey, std::string(start) + (start.size() < value.size() ? "…" : "")},
          {"type", plan::spell(variable.type)},
          {"variablesReference", variable.value.is<List>() ? referenceTo({Holder::Elements, nullptr, variable}) : 0}};
}

Json StoppedTest::scopes(const Json& arguments) {
  Scope& scope = scopeIn(arguments);
  Json all = Json::array();
  all.push_back({{"name", "Variables"},
                 {"presentationHint", "locals"},
                 {"variablesReference", referenceTo({Holder::Variables, &scope})},
                 {"expensive", false}});
  if (!constantsOf(*scope.unit).empty()) {
    all.push_back({{"name", "Constants"},
                   {"variablesReference", referenceTo({Holder::Constants, &scope})},
                   {"expensive", false}});
  }
  return {{"scopes", all}};
}

Json StoppedTest::variables(const Json& arguments) {
  const Holder& holder = holderIn(arguments);
  Json all = Json::array();
  for (const Variable& variable : holder.kind == Holder::Variables   ? holder.scope->variables
                                  : holder.kind == Holder::Constants ? constantsOf(*holder.scope->unit)
                                                                     : elementsOf(holder.list)) {
    all.push_back(shown(variable, "value"));
    all.back()["name"] = variable.name;
  }
  return {{"variables", all}};
}

std::string StoppedTest::run(const std::string& text, Scope& scope) {
  const workbench::Answer answer = stop_.console.run(text, scope);
  const std::string remarks = llvm::StringRef(answer.remarks).rtrim().str();
  if (!answer.passed) throw Refusal(remarks);
  return answer.value.value_or("ok") + (remarks.empty() ? "" : "\n" + remarks);
}

Json StoppedTest::setVariable(const Json& arguments) {
  const Holder& holder = holderIn(arguments);
  const std::string name = arguments.at("name");
  const std::string value = arguments.at("value");
  if (holder.kind != Holder::Variables || !variableNamed(holder.scope->variables, name))
    throw Refusal("only a whole variable can be given a new value");
  run(name + " = " + value, *holder.scope);
  return shown(*variableNamed(holder.scope->variables, name), "value");
}

Json StoppedTest::evaluate(const Json& arguments) {
  Scope& scope = scopeIn(arguments);
  const std::string text = llvm::StringRef(arguments.at("expression").get_ref<const std::string&>()).trim().str();
  if (const Variable* variable = variableNamed(scope.variables, text)) return shown(*variable, "result");
  const std::vector<Variable> constants = constantsOf(*scope.unit);
  if (const Variable* constant = variableNamed(constants, text)) return shown(*constant, "result");
  const std::string context = arguments.value("context", "repl");
  if (context == "hover") throw Refusal("this is no variable");
  const auto [command, target] = llvm::StringRef(text).split(' ');
  if (command == ":inspect" || command == ":details")
    return {{"result", stop_.console.inspect(target.trim().str(), command == ":details", scope)},
            {"variablesReference", 0}};
  if (context == "watch") {
    // An editor asks for these at every stop, so they must leave the app as it is.
    const check::Typed typed = workbench::Console::check(text, 1, scope);
    const auto hasEffects = [](const plan::Step* step) { return declared(*step).hasEffects; };
    if (typed.diagnostics.empty() &&
        (!typed.givesValue || llvm::any_of(plan::stepsReached({&typed.body}, {}), hasEffects)))
      throw Refusal("only a value, or a read with no side effects, can be watched");
  }
  return {{"result", run(text, scope)}, {"variablesReference", 0}};
}

Json StoppedTest::completions(const Json& arguments) {
  const std::int64_t column = arguments.at("column").get<int>();
  const std::string line = firstUtf16Units(arguments.at("text").get<std::string>(), column - client_.firstColumn);
  Json targets = Json::array();
  for (const workbench::Completion& each : workbench::completionsOf(line, scopeIn(arguments), stop_.console)) {
    targets.push_back({{"label", each.label},
                       {"text", each.text},
                       {"type", "text"},
                       {"start", utf16LengthOf(line.substr(0, each.begin)) + client_.firstColumn},
                       {"length", utf16LengthOf(line.substr(each.begin))}});
  }
  return {{"targets", targets}};
}

Json StoppedTest::exceptionInfo(const Json& /*arguments*/) {
  if (!stop_.failure) throw Refusal("the test has not failed");
  const Failure& failure = stop_.failure->failure;
  return {{"exceptionId", reasonName(failure.reason)},
          {"description", failure.message + "\n" + describeDetails(failure)},
          {"breakMode", "always"}};
}

Json StoppedTest::screen(const Json& /*arguments*/) {
  if (!stop_.console.driver().appIsRunning()) throw Refusal("the app is not running");
  return {{"png", llvm::encodeBase64(stop_.console.screenshot())}};
}

Json StoppedTest::targetAt(const Json& arguments) {
  workbench::Console& console = stop_.console;
  if (!console.driver().appIsRunning()) throw Refusal("the app is not running");
  const wire::NamePoint point{arguments.at("x").get<int>(), arguments.at("y").get<int>()};
  const std::optional<wire::PlacedTarget> found = console.driver().ask(point, console.settings().stepTimeout);
  if (!found) return Json::object();
  return {{"target", console.driver().secrets().hide(spell(found->target))},
          {"x", found->bounds.x},
          {"y", found->bounds.y},
          {"width", found->bounds.width},
          {"height", found->bounds.height}};
}

}  // namespace uit::dap
