// What checking found out about each place in a file, for editors and lint rules. The lists are in the order of
// checking. A line that is checked several times, as in a test with examples, is in them once for each time, with that
// time's values.
#pragma once

#include "compiler/vocabulary/declared_step.h"

namespace uit::check {

struct Annotations {
  // The range is empty where nothing was written. The value is then the default, or null.
  struct Value {
    Range range;
    plan::ExprPtr value;
  };

  struct Call {
    // The whole sentence, with any `check`, `not` and suffixes.
    Range range;
    // The sentence without `check`, `not` and suffixes.
    Range words;
    const DeclaredStep* step = nullptr;
    std::size_t wording = 0;
    // One for each of the step's parameters.
    std::vector<Value> arguments;
    Value within;
    bool directly = false;
  };

  struct Name {
    Range range;
    // Where the name is declared.
    const SourceFile* file = nullptr;
    Range declaration;
    // A constant's or a column's value, else a variable. Null for a parameter named in an alias or in `choices`.
    plan::ExprPtr value;
    bool declares = false;
    // Whether the name stands before the `=` of an assignment.
    bool assigns = false;
  };

  struct TargetPart {
    Range range;
    Role role = Role::Element;
    NameMatch match = NameMatch::Unnamed;
    // The part's name. For an item it is a path.
    Value name;
    // From `number` to its value. Empty if there is none.
    Range number;
    // The `beside` before it. Empty if there is none.
    Range beside;
    // The columns after `where`.
    std::vector<Value> columns;
    Value id;
  };

  std::vector<Call> calls;
  std::vector<Name> names;
  std::vector<TargetPart> targetParts;
};

}  // namespace uit::check
