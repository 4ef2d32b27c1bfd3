#include "compiler/emit/json_calls.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLExtras.h>

#include <nlohmann/json.hpp>

#include "common/model/invariant.h"
#include "compiler/emit/recording.h"
#include "compiler/plan/plain_text.h"
#include "compiler/plan/spelling.h"

namespace uit::emit {
namespace {

using Json = nlohmann::ordered_json;
using Parts = llvm::ArrayRef<TargetPart>;

// A scope or a window with a title, in which a closing * means "starting".
std::optional<std::string> titleOf(const TargetPart& part, Role one, Role other) {
  if ((part.role != one && part.role != other) || part.id || part.number != 0) return std::nullopt;
  const std::string title = fmt::format("{}:{}", roleWord(part.role), part.name);
  if (part.match == NameMatch::Starting) return title + "*";
  return part.match == NameMatch::Whole && !title.ends_with('*') ? std::optional(title) : std::nullopt;
}

std::optional<std::string> scopeOf(const TargetPart& part) {
  return part.id && part == TargetPart{.id = part.id} ? "id:" + *part.id : titleOf(part, Role::Tab, Role::Section);
}

std::optional<std::string> windowOf(const TargetPart& part) {
  if (part == TargetPart{.role = Role::MainWindow}) return "main";
  const bool unnamed = part == TargetPart{.role = Role::Dialog} || part == TargetPart{.role = Role::Popup};
  return unnamed ? std::string(roleWord(part.role)) : titleOf(part, Role::Dialog, Role::Window);
}

// Takes a point, then a cell and its row, a header or an item.
Json takeInnerParts(Parts& parts, bool inCheck) {
  Json json = Json::object();
  const auto take = [&](Role role, bool fits) {
    const bool found = !parts.empty() && parts[0].role == role && !parts[0].id && fits;
    const TargetPart* part = found ? parts.data() : nullptr;
    parts = parts.drop_front(found ? 1 : 0);
    return part;
  };
  const auto isPlain = [&] { return !parts.empty() && parts[0].number == 0; };
  // A row is a JSON object, so no column may come twice, or be "index" beside a number.
  const auto isRow = [](const TargetPart& part) {
    std::set<std::string> columns{part.number != 0 ? "index" : "\n"};
    return part.role == Role::Row && !part.id && (part.number != 0 || !part.where.empty()) &&
           llvm::all_of(part.where, [&](const auto& cell) { return columns.insert(cell.first).second; });
  };
  const TargetPart* point = take(Role::Point, true);
  const bool isColumn = isPlain() && parts[0].match == NameMatch::Whole;
  const TargetPart* column = take(Role::Cell, isColumn && parts.size() > 1 && isRow(parts[1]));
  if (!column) column = take(Role::Header, isColumn && !inCheck && (parts.size() < 2 || parts[1].role != Role::Row));
  if (const TargetPart* row = take(Role::Row, !parts.empty() && isRow(parts[0]))) {
    for (const auto& [name, text] : row->where) json["row"][name] = text;
    if (row->number != 0) json["row"]["index"] = row->number - 1;
  }
  if (column) json["column"] = column->name;
  if (const TargetPart* item = take(Role::Item, isPlain() && !parts[0].path.empty())) {
    json["item"] = item->path.size() == 1 ? Json(item->path[0]) : Json(item->path);
  }
  if (point) json["point"] = {{"x", point->x}, {"y", point->y}};
  return json;
}

// The format spells these as "row", "column", "item", "point" or "window", never as a "role".
bool hasOwnField(Role role) {
  return llvm::is_contained(std::array{Role::Cell, Role::Header, Role::Row, Role::Item, Role::MainWindow, Role::Point},
                            role);
}

std::optional<Json> elementAsJson(const TargetPart& part) {
  if (hasOwnField(part.role) || part.match == NameMatch::Starting) return std::nullopt;
  Json json{{"role", part.role == Role::Field ? "text" : roleWord(part.role)}};
  if (part.match != NameMatch::Unnamed) json["name"] = part.name;
  if (part.match == NameMatch::Containing) json["match"] = "contains";
  if (part.id) json["id"] = *part.id;
  if (part.number != 0) json["nth"] = part.number - 1;
  return json;
}

bool isBeyondTheFormat(const TargetPart& part) {
  return part.beside || part.having || part.focused || part.className || part.icon || part.role == Role::Text;
}

std::optional<Json> targetAsJson(const Target& target, bool inCheck) {
  Parts parts = target.parts;
  if (llvm::any_of(parts, isBeyondTheFormat)) return std::nullopt;
  const Json inner = takeInnerParts(parts, inCheck);
  Json json = Json::object();
  const auto isElement = [&] { return parts.size() == 1 && inner.empty() && elementAsJson(parts[0]); };
  if (const auto window = parts.empty() || isElement() ? std::nullopt : windowOf(parts.back())) {
    json["window"] = *window;
    parts = parts.drop_back();
  }
  for (std::optional<std::string> scope; !parts.empty() && !isElement() && (scope = scopeOf(parts.back()));
       parts = parts.drop_back()) {
    json["scope"].push_back(*scope);
  }
  const std::optional<Json> element = parts.empty()       ? Json::object()
                                      : parts.size() == 1 ? elementAsJson(parts[0])
                                                          : std::nullopt;
  // The format has no word for a scope itself, such as the tab whose title starts in some way.
  if (!element || (inner.empty() && parts.empty() && json.contains("scope"))) return std::nullopt;
  json.update(*element);
  json.update(inner);
  return json;
}

Json valueAsJson(const Value& value) {
  if (value.is<Text>()) return value.get<Text>();
  if (value.is<Int>()) return value.get<Int>();
  Json list = Json::array();
  for (const Value& element : value.get<List>()) list.push_back(valueAsJson(element));
  return list;
}

// In each form "$name" stands for the argument of that name.
const std::map<std::string, Json>& ownForms() {
  static const std::map<std::string, Json> forms = Json::parse(R"({
    "click": {"action": "click", "target": "$target"},
    "typeInto": {"action": "type", "target": "$target", "text": "$text"},
    "enterInto": {"action": "type", "target": "$target", "text": "$text", "commit": true},
    "type": {"action": "type", "text": "$text"},
    "press": {"action": "press", "keys": "$keys"},
    "chooseFromMenu": {"action": "menu", "path": "$path"},
    "chooseFromContextMenu": {"action": "contextMenu", "target": "$target", "path": "$path"},
    "answer": {"action": "answer", "button": "$button"},
    "select": {"action": "select", "target": "$target", "item": "$item"},
    "chooseFile": {"action": "chooseFile", "path": "$path", "approve": true},
    "cancelFileDialog": {"action": "chooseFile", "approve": false},
    "exists": {"target": "$target", "shown": true},
    "doesNotExist": {"target": "$target", "absent": true},
    "shows": {"target": "$target", "text": "$text"},
    "hasValue": {"target": "$target", "value": "$value"},
    "hasTooltip": {"target": "$target", "tooltip": "$tooltip"},
    "is": {"target": "$target", "state": ["$state"]},
    "isNot": {"target": "$target", "state": ["$state"]},
    "hasSelected": {"target": "$target", "selected": "$items"},
    "hasRows": {"target": "$target", "rows": {"op": "eq", "value": "$count"}},
    "hasAtLeastRows": {"target": "$target", "rows": {"op": "gte", "value": "$count"}},
    "hasAtMostRows": {"target": "$target", "rows": {"op": "lte", "value": "$count"}}
  })");
  return forms;
}

// False if an argument has no form of its own.
bool fillIn(Json& form, const plan::Call& call) {
  if (form.is_structured()) return llvm::all_of(form, [&](Json& member) { return fillIn(member, call); });
  if (!form.is_string() || !form.get<std::string>().starts_with('$')) return true;
  const std::string name = form.get<std::string>().substr(1);
  const auto& parameters = call.step->parameters;
  const Value& value = call.arguments[llvm::find_if(parameters, [&](const auto& each) { return each.name == name; }) -
                                      parameters.begin()]
                           ->value;
  const std::optional<Json> json =
      value.is<Target>() ? targetAsJson(value.get<Target>(), call.step->kind == plan::Step::Check) : valueAsJson(value);
  if (!json || (name == "button" && *json == "escape") ||
      (name == "count" && (*json < 0 || *json == std::numeric_limits<Int>::max())))
    return false;
  form = name == "item" && json->size() == 1 ? json->front() : *json;
  return true;
}

std::optional<Json> inOwnForm(const plan::Statement& statement) {
  const plan::Call& call = statement.call;
  std::string id = call.step->id;
  if (statement.negated) id = id == "exists" ? "doesNotExist" : id == "doesNotExist" ? "exists" : "";
  const auto form = ownForms().find(id);
  if (call.step->vocabulary->name != "uit-ui" || form == ownForms().end() ||
      !llvm::all_of(call.arguments, plan::isConstant))
    return std::nullopt;
  Json json = form->second;
  if (!fillIn(json, call)) return std::nullopt;
  // The format has no such state.
  if (json.contains("state") && json["state"][0] == "truncated") return std::nullopt;
  if (id == "isNot") json["state"][0] = "!" + json["state"][0].get<std::string>();
  return json;
}

// Text as a domain step's parameter holds it. compiler/recording/parameters.h has the rules.
class PlainText {
 public:
  PlainText(const plan::Expr& expr, plan::Spelling how, int line) : how_(std::move(how)), line_(line) { append(expr); }

  std::string take() {
    flush();
    return std::move(text_);
  }

 private:
  void doubleBackslashes() { text_.append(text_.size() - llvm::StringRef(text_).rtrim('\\').size(), '\\'); }

  void flush() {
    for (std::string_view rest = pending_; !rest.empty(); rest.remove_prefix(1)) {
      if (rest[0] == '{' && plan::insertionLength(rest) > 0) {
        doubleBackslashes();
        text_ += '\\';
      }
      text_ += rest[0];
    }
    pending_.clear();
  }

  void append(const plan::Expr& expr) {
    const bool adds = expr.kind == plan::Expr::Apply && expr.type.isText() && expr.operation == plan::Operation::add;
    if (expr.kind == plan::Expr::Constant) {
      pending_ += toText(expr.value);
    } else if (expr.kind == plan::Expr::Join || adds) {
      const plan::Expr joined = plan::withShortestWays(expr, how_);
      for (const plan::ExprPtr& operand : joined.operands) append(*operand);
    } else {
      insert(plan::spellInsertion(expr, how_));
    }
  }

  void insert(const std::string& insertion) {
    const std::size_t length = plan::insertionLength(insertion);
    if (length == 0) {
      throw Remark{
          Code::NotRecordable, line_,
          "a recording cannot give " + excerpt(insertion) + " to a vocabulary's step: compile this test to C++"};
    }
    flush();
    doubleBackslashes();
    text_ += insertion.substr(0, length);
    pending_ = insertion.substr(length);
  }

  plan::Spelling how_;
  int line_;
  std::string text_;
  // Plain characters, which may yet turn out to spell an insertion.
  std::string pending_;
};

Json asDoStep(const plan::Statement& statement, const std::string& folder) {
  const plan::Step& step = *statement.call.step;
  Json params = Json::object();
  for (const auto& [parameter, argument] : llvm::zip(step.parameters, statement.call.arguments)) {
    const bool isPlain = !step.vocabulary->standard && parameter.type.isText();
    const bool isBool = plan::isConstant(argument) && parameter.type.is(plan::Type::Bool);
    params[parameter.name] = isPlain  ? PlainText(*argument, {folder}, statement.line).take()
                             : isBool ? toText(argument->value)
                                      : plan::spell(*argument, parameter.type, {folder});
  }
  if (statement.negated) params["not"] = "true";
  return {{"action", "do"}, {"step", step.fullName()}, {"params", params}};
}

bool isFragile(const plan::ExprPtr& argument) {
  return argument->value.is<Target>() && llvm::any_of(argument->value.get<Target>().parts, [](const TargetPart& part) {
           return part.number != 0 || part.role == Role::Point;
         });
}

}  // namespace

Json callAsJson(const plan::Statement& statement, const std::string& folder) {
  UIT_INVARIANT(statement.call.step && statement.call.arguments.size() == statement.call.step->parameters.size(),
                "a call has an argument for each parameter");
  std::optional<Json> fields = inOwnForm(statement);
  if (!fields) fields = asDoStep(statement, folder);
  Json json = Json::object();
  if (fields->contains("action")) json["action"] = (*fields)["action"];
  json["say"] = sayOf(statement);
  json.update(*fields);
  const plan::Call& call = statement.call;
  if (call.within) {
    const Int microseconds = call.within->value.get<Duration>().count();
    json["timeout"] =
        microseconds % 1000 == 0 ? Json(microseconds / 1000) : Json(static_cast<double>(microseconds) / 1000);
  }
  if (call.directly) json["via"] = "api";
  if (statement.kind == plan::Statement::Act && llvm::any_of(call.arguments, isFragile)) json["fragile"] = true;
  return json;
}

}  // namespace uit::emit
