#include "compiler/recording/targets.h"

#include <llvm/ADT/StringRef.h>

namespace uit::recording {
namespace {

Role readRole(const Fields& fields, const Json& role) {
  static const std::vector<std::string> words = [] {
    std::vector<std::string> all;
    all.reserve(roleCount);
    for (int index = 0; index < static_cast<int>(Role::MainWindow); ++index) {
      all.emplace_back(static_cast<Role>(index) == Role::Field ? "text" : roleWord(static_cast<Role>(index)));
    }
    return all;
  }();
  return static_cast<Role>(fields.choose(role, words));
}

// A closing * means "starting".
TargetPart titled(Role role, llvm::StringRef title) {
  const bool starting = title.consume_back("*");
  return {.role = role, .match = starting ? NameMatch::Starting : NameMatch::Whole, .name = title.str()};
}

TargetPart readWindow(const Fields& fields, const Json& window) {
  llvm::StringRef text = window.text();
  if (text.consume_front("dialog:")) return titled(Role::Dialog, text);
  if (text.consume_front("window:")) return titled(Role::Window, text);
  const std::size_t choice = fields.choose(window, {"main", "dialog", "popup", "dialog:TITLE", "window:TITLE"});
  return {.role = choice == 0 ? Role::MainWindow : choice == 1 ? Role::Dialog : Role::Popup};
}

TargetPart readScope(const Fields& fields, const Json& scope) {
  llvm::StringRef text = scope.text();
  if (text.consume_front("tab:")) return titled(Role::Tab, text);
  if (text.consume_front("section:")) return titled(Role::Section, text);
  if (text.consume_front("text:")) return titled(Role::Field, text);
  if (text.consume_front("id:")) return {.id = text.str()};
  fields.refuse(scope.range, "a scope starts with tab:, section:, text: or id:");
}

TargetPart readPoint(const Fields& point) {
  point.expectOnly({"x", "y"});
  for (const char* axis : {"x", "y"}) {
    if (point.required(axis, Json::Number).kind == Json::Int) continue;
    point.refuse(point.required(axis).range, "a point is in whole pixels here, not a fraction of its element",
                 Code::UnsupportedAction);
  }
  return {.role = Role::Point, .x = point.required("x").value.get<Int>(), .y = point.required("y").value.get<Int>()};
}

// The element that role, name, id and nth describe, if they say anything.
std::optional<TargetPart> readElement(const Fields& fields) {
  TargetPart element;
  if (const Json* role = fields.optional("role", Json::String)) element.role = readRole(fields, *role);
  if (const Json* name = fields.optional("name", Json::String)) {
    element.match = NameMatch::Whole;
    (element.role == Role::Item ? element.path.emplace_back() : element.name) = name->text();
    if (element.role == Role::Row) fields.refuse(name->range, "a row has no name: give its values under \"row\"");
  }
  if (const Json* match = fields.optional("match", Json::String)) {
    fields.required("name");
    if (fields.choose(*match, {"contains", "exact"}) == 0) element.match = NameMatch::Containing;
  }
  if (element.role == Role::Item && element.match == NameMatch::Containing)
    fields.refuse(fields.required("match").range, "an item is named by its whole text", Code::UnsupportedAction);
  if (element.role == Role::Item) element.match = NameMatch::Unnamed;
  if (const Json* id = fields.optional("id", Json::String)) element.id = id->text();
  if (fields.has("nth")) element.number = readPosition(fields, fields.required("nth"));
  return fields.has("role") || element != TargetPart() ? std::optional(element) : std::nullopt;
}

}  // namespace

Int readPosition(const Fields& fields, const Json& position) {
  const Int index = fields.expect(position, Json::Int).value.get<Int>();
  if (index < 0 || index == std::numeric_limits<Int>::max()) fields.refuse(position.range, "a position counts from 0");
  return index + 1;
}

TargetPart readRow(const Fields& row) {
  TargetPart part{.role = Role::Row};
  if (row.json().children.empty()) row.refuse(row.json().range, "a row gives at least one column and its value");
  for (const Json& cell : row.json().children) {
    if (cell.key == "index" && cell.kind == Json::Int) {
      part.number = readPosition(row, cell);
    } else {
      part.where.emplace_back(cell.key, row.expect(cell, Json::String).text());
    }
  }
  return part;
}

Target readTarget(const Fields& fields, bool inCheck) {
  fields.expectOnly({"role", "name", "match", "id", "window", "scope", "row", "column", "item", "point", "nth"});
  std::vector<TargetPart> parts;
  if (fields.has("point")) parts.push_back(readPoint(fields.inside(fields.required("point"))));
  const Json* column = fields.optional("column", Json::String);
  if (column && (fields.has("row") || !inCheck)) {
    parts.push_back(
        {.role = fields.has("row") ? Role::Cell : Role::Header, .match = NameMatch::Whole, .name = column->text()});
  }
  if (fields.has("row")) parts.push_back(readRow(fields.inside(fields.required("row"))));
  if (fields.has("item")) parts.push_back({.role = Role::Item, .path = fields.path("item")});
  if (const std::optional<TargetPart> element = readElement(fields)) parts.push_back(*element);
  if (const Json* scope = fields.optional("scope", Json::Array)) {
    for (auto outer = scope->children.rbegin(); outer != scope->children.rend(); ++outer) {
      parts.push_back(readScope(fields, fields.expect(*outer, Json::String)));
    }
  }
  if (const Json* window = fields.optional("window", Json::String)) parts.push_back(readWindow(fields, *window));
  if (parts.empty()) fields.refuse(fields.json().range, "this target names no element");
  if (parts.size() > 64)
    fields.refuse(fields.json().range, "this target nests past the limit of 64 parts", Code::Limit);
  return {parts};
}

}  // namespace uit::recording
