// Which values fit which places.
#pragma once

#include "compiler/check/context.h"

namespace uit::check {

// A place that needs a value of some type.
struct Place {
  // Completes "…, but ___ is an int".
  std::string_view name;
  Type type;
  // The step that has this place as a parameter, if one does.
  const DeclaredStep* step = nullptr;
  int parameter = 0;

  static Place of(const DeclaredStep& step, int parameter);
  // Adds a note on where the parameter is declared.
  void noteOn(Diagnostic& diagnostic) const;
};

bool fits(const Type& from, const Type& to);
// The type that both fit, if there is one besides any.
std::optional<Type> commonType(const Type& one, const Type& other);
// Reports a value that does not fit, or a constant that is not valid there.
ExprPtr convert(Context& context, const ExprPtr& value, Range range, const Place& place);
void reportWrongType(Context& context, const Type& type, Range range, const Place& place);
void reportBadChoice(Context& context, std::string_view given, Range range, const Place& place);
// Text for a title or a name, which a secret cannot be.
ExprPtr convertToShownText(Context& context, const ExprPtr& value, Range range, std::string_view name);

// What is wrong with constant text in a place for keys, or for a regular expression.
std::optional<std::string> faultInKeys(std::string_view keys);
std::optional<std::string> faultInRegex(std::string_view pattern);

}  // namespace uit::check
