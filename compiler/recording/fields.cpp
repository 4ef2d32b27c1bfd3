#include "compiler/recording/fields.h"

#include <llvm/ADT/STLExtras.h>

#include <array>

#include "compiler/diagnostics/nearest.h"

namespace uit::recording {

Fields::Fields(const Json& object, std::string subject, Diagnostics& diagnostics)
    : object_(object), subject_(std::move(subject)), diagnostics_(diagnostics) {
  expect(object, Json::Object);
}

void Fields::refuse(Range range, std::string_view message, Code code) const {
  diagnostics_.add(code, range, withSubject(std::string(message)));
  throw Refused();
}

void Fields::expectOnly(const std::vector<std::string>& known) const {
  for (const Json& member : object_.children) {
    if (llvm::is_contained(known, member.key)) continue;
    Diagnostic& error =
        diagnostics_.add(Code::UnknownField, member.keyRange,
                         withSubject(fmt::format("unknown field {}; the fields here are {}",
                                                 excerpt(spellText(member.key)), listOf(known, "and"))));
    if (const auto meant = respelling(member.key, known); meant && !has(meant->word))
      error.replace(member.keyRange, spellText(meant->word), meant->isGuess);
    throw Refused();
  }
}

const Json& Fields::expect(const Json& value, Json::Kind kind) const {
  static constexpr std::array names{"null",     "true or false", "a whole number", "a number",
                                    "a string", "a list",        "an object"};
  if (value.kind == kind || (kind == Json::Number && value.kind == Json::Int)) return value;
  refuse(value.range,
         fmt::format("{} must be {}, not {}", value.key.empty() ? "this" : excerpt(spellText(value.key)),
                     names.at(kind), names.at(value.kind)),
         Code::WrongType);
}

const Json* Fields::optional(std::string_view name, Json::Kind kind) const {
  const Json* member = object_.find(name);
  return member ? &expect(*member, kind) : nullptr;
}

const Json& Fields::required(std::string_view name) const {
  if (const Json* member = object_.find(name)) return *member;
  refuse(object_.range, fmt::format("the field \"{}\" is missing", name));
}

const Json& Fields::required(std::string_view name, Json::Kind kind) const { return expect(required(name), kind); }

bool Fields::flag(std::string_view name, bool fallback) const {
  const Json* member = optional(name, Json::Bool);
  return member ? member->value.get<bool>() : fallback;
}

const std::vector<Json>& Fields::list(std::string_view name, Json::Kind kind) const {
  const Json& array = required(name, Json::Array);
  if (array.children.empty()) refuse(array.range, fmt::format("\"{}\" is empty", name));
  for (const Json& element : array.children) expect(element, kind);
  return array.children;
}

Path Fields::path(std::string_view name) const {
  if (required(name).kind == Json::String) return {required(name).text()};
  Path path;
  for (const Json& element : list(name, Json::String)) path.push_back(element.text());
  return path;
}

std::size_t Fields::choose(const Json& value, const std::vector<std::string>& choices) const {
  const auto found = llvm::find(choices, expect(value, Json::String).text());
  if (found != choices.end()) return found - choices.begin();
  refuse(value.range, fmt::format("{} is not one of {}", excerpt(spellText(value.text())), listOf(choices)),
         Code::BadChoice);
}

}  // namespace uit::recording
