#include "compiler/recording/actions.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include "compiler/recording/targets.h"

namespace uit::recording {
namespace {

using Calls = std::vector<StandardCall>;
using Given = StandardCall::Argument;

Given targetIn(const Fields& fields, bool inCheck = false) {
  const Json& target = fields.required("target");
  return {readTarget(fields.inside(target), inCheck), target.range};
}

Given given(const Fields& fields, std::string_view name, Json::Kind kind = Json::String) {
  const Json& member = fields.required(name, kind);
  return {member.value, member.range};
}

Given pathIn(const Fields& fields, std::string_view name) { return {fields.path(name), fields.required(name).range}; }

Calls readClick(const Fields& step) {
  const Json* count = step.optional("count", Json::Int);
  const bool twice = count && count->value == Value(2);
  const bool right = step.has("button") && step.choose(step.required("button"), {"left", "right"}) == 1;
  if ((count && !twice && count->value != Value(1)) || twice + right + step.has("modifiers") > 1) {
    step.refuse(step.json().range, "a click is plain, double, right or with modifiers", Code::UnsupportedAction);
  }
  if (!step.has("modifiers"))
    return {{twice ? "uit-ui:doubleClick" : right ? "uit-ui:rightClick" : "uit-ui:click", {targetIn(step)}}};
  std::string keys;
  for (const std::string& modifier : step.path("modifiers")) keys += (keys.empty() ? "" : "+") + modifier;
  return {{"uit-ui:clickHolding", {targetIn(step), {keys, step.required("modifiers").range}}}};
}

Calls readType(const Fields& step) {
  const Given text = given(step, "text");
  const bool commits = step.flag("commit", false);
  if (step.has("target") && step.flag("replace", true))
    return {{commits ? "uit-ui:enterInto" : "uit-ui:typeInto", {text, targetIn(step)}}};
  Calls calls;
  if (step.has("target"))
    calls = {{"uit-ui:click", {targetIn(step)}},
             {"uit-ui:press", {{"Ctrl+End", text.range}}},
             {"uit-ui:press", {{"End", text.range}}}};
  calls.push_back({"uit-ui:type", {text}});
  if (commits) calls.push_back({"uit-ui:press", {{"Enter", text.range}}});
  return calls;
}

Calls readMenu(const Fields& step) { return Calls{{"uit-ui:chooseFromMenu", {pathIn(step, "path")}}}; }

Calls readAnswer(const Fields& step) {
  const Given button = given(step, "button");
  return {button.value == Value("escape") ? StandardCall{"uit-ui:press", {{"Escape", button.range}}}
                                          : StandardCall{"uit-ui:answer", {button}}};
}

Calls readChooseFile(const Fields& step) {
  return {step.flag("approve", true) ? StandardCall{"uit-ui:chooseFile", {given(step, "path")}}
                                     : StandardCall{"uit-ui:cancelFileDialog", {}}};
}

// The format's public pages call the user an alias, and give `navigate` its name as a target.
Calls readLoginAs(const Fields& step) {
  if (step.has("user") + step.has("alias") + step.has("target") > 1)
    step.refuse(step.json().range, R"("user", "alias" and "target" mean the same, so give one of them)");
  return {{"uit-app:logIn", {given(step, step.has("alias") ? "alias" : step.has("target") ? "target" : "user")}}};
}

struct Action {
  std::string name;
  std::vector<std::string> fields;
  // Null for an action whose fields the format's public pages do not define.
  Calls (*read)(const Fields& step);
};

const std::vector<Action>& actions() {
  static const std::vector<Action> all{
      {"click", {"target", "count", "button", "modifiers"}, readClick},
      {"type", {"target", "text", "commit", "replace"}, readType},
      {"press",
       {"keys"},
       [](const Fields& step) {
         return Calls{{"uit-ui:press", {given(step, "keys")}}};
       }},
      {"menu", {"path"}, readMenu},
      {"contextMenu",
       {"target", "path"},
       [](const Fields& step) {
         return Calls{{"uit-ui:chooseFromContextMenu", {pathIn(step, "path"), targetIn(step)}}};
       }},
      {"answer", {"button"}, readAnswer},
      {"select",
       {"target", "item"},
       [](const Fields& step) {
         return Calls{{"uit-ui:select", {pathIn(step, "item"), targetIn(step)}}};
       }},
      {"chooseFile", {"path", "approve"}, readChooseFile},
      {"hover",
       {"target"},
       [](const Fields& step) {
         return Calls{{"uit-ui:hover", {targetIn(step)}}};
       }},
      {"check",
       {"target", "checked"},
       [](const Fields& step) {
         return Calls{{step.flag("checked", true) ? "uit-ui:tick" : "uit-ui:untick", {targetIn(step)}}};
       }},
      {"pick", {"path"}, readMenu},
      {"setClipboard",
       {"text"},
       [](const Fields& step) {
         return Calls{{"uit-ui:putOnClipboard", {given(step, "text")}}};
       }},
      {"navigate",
       {"target"},
       [](const Fields& step) {
         return Calls{{"uit-app:navigate", {given(step, "target")}}};
       }},
      {"close",
       {},
       [](const Fields&) {
         return Calls{{"uit-app:closeScreen", {}}};
       }},
      {"loginAs", {"user", "alias", "target"}, readLoginAs},
      {"drag", {}, nullptr},
      {"drop", {}, nullptr},
      {"scroll", {}, nullptr},
      {"screenshot", {}, nullptr},
      {"resizeColumn", {}, nullptr},
      {"resizeWindow", {}, nullptr},
      {"closeWindow", {}, nullptr},
  };
  return all;
}

void readStates(const Fields& check, const Given& target, Calls& calls) {
  for (const Json& state : check.list("state", Json::String)) {
    llvm::StringRef word = state.text();
    const bool negated = word.consume_front("!");
    calls.push_back({negated ? "uit-ui:isNot" : "uit-ui:is", {target, {word.str(), state.range}}});
  }
}

StandardCall readRows(const Fields& rows, const Given& target) {
  rows.expectOnly({"op", "value"});
  const Json& value = rows.required("value", Json::Int);
  const Int count = value.value.get<Int>();
  if (count < 0 || count == std::numeric_limits<Int>::max()) rows.refuse(value.range, "this is no number of rows");
  static const std::vector<std::string> ops{"eq", "gt", "gte", "lt", "lte"};
  const std::string op = rows.has("op") ? ops[rows.choose(rows.required("op"), ops)] : "eq";
  const auto call = [&](const char* step, Int bound) { return StandardCall{step, {target, {bound, value.range}}}; };
  if (op == "gt") return call("uit-ui:hasAtLeastRows", count + 1);
  if (op == "gte") return call("uit-ui:hasAtLeastRows", count);
  if (op == "lt") return call("uit-ui:hasAtMostRows", count - 1);
  if (op == "lte") return call("uit-ui:hasAtMostRows", count);
  return call("uit-ui:hasRows", count);
}

StandardCall readCell(const Fields& cell, const Given& table) {
  cell.expectOnly({"row", "column", "expected"});
  const Json& row = cell.required("row");
  const Target rowTarget =
      row.kind == Json::Int ? uit::row().number(readPosition(cell, row)) : Target{{readRow(cell.inside(row))}};
  const Target target =
      uit::cell(cell.required("column", Json::String).text()).in(rowTarget).in(table.value.get<Target>());
  return {"uit-ui:shows", {{target, table.range}, given(cell, "expected")}};
}

// Names of items, or positions that count from 0.
StandardCall readSelected(const Fields& check, const Given& target) {
  const Json& selected = check.required("selected", Json::Array);
  const bool byPosition = !selected.children.empty() && selected.children[0].kind == Json::Int;
  List items;
  for (const Json& item : selected.children) {
    items.push_back(byPosition ? Value(readPosition(check, item)) : check.expect(item, Json::String).value);
  }
  return {byPosition ? "uit-ui:hasPositionsSelected" : "uit-ui:hasSelected", {target, {items, selected.range}}};
}

}  // namespace

std::vector<StandardCall> readAction(const Fields& step, std::vector<std::string> common) {
  const Json& name = step.required("action", Json::String);
  const auto action = llvm::find_if(actions(), [&](const Action& each) { return each.name == name.text(); });
  if (action == actions().end()) {
    std::vector<std::string> names{"do"};
    for (const Action& known : actions()) {
      if (known.read) names.push_back(known.name);
    }
    step.refuse(
        name.range,
        fmt::format("unknown action {}; the actions are {}", excerpt(spellText(name.text())), listOf(names, "and")),
        Code::UnsupportedAction);
  }
  if (!action->read) {
    step.refuse(name.range, fmt::format("the action \"{}\" is not supported; write it as a `do` step", action->name),
                Code::UnsupportedAction);
  }
  llvm::append_range(common, action->fields);
  step.expectOnly(common);
  return action->read(step);
}

std::vector<StandardCall> readCheck(const Fields& check) {
  check.expectOnly({"target", "say", "text", "value", "tooltip", "state", "rows", "cell", "selected", "shown", "absent",
                    "timeout", "fragile"});
  const Given target = targetIn(check, true);
  Calls calls;
  if (check.has("text")) calls.push_back({"uit-ui:shows", {target, given(check, "text")}});
  if (check.has("value")) calls.push_back({"uit-ui:hasValue", {target, given(check, "value")}});
  if (check.has("tooltip")) calls.push_back({"uit-ui:hasTooltip", {target, given(check, "tooltip")}});
  if (check.has("state")) readStates(check, target, calls);
  if (check.has("rows")) calls.push_back(readRows(check.inside(check.required("rows")), target));
  if (check.has("cell")) calls.push_back(readCell(check.inside(check.required("cell")), target));
  if (check.has("selected")) calls.push_back(readSelected(check, target));
  if (check.has("shown"))
    calls.push_back({check.flag("shown", true) ? "uit-ui:exists" : "uit-ui:doesNotExist", {target}});
  if (check.has("absent"))
    calls.push_back({check.flag("absent", true) ? "uit-ui:doesNotExist" : "uit-ui:exists", {target}});
  if (calls.empty()) calls.push_back({"uit-ui:exists", {target}});
  return calls;
}

}  // namespace uit::recording
