// What the format's actions and checks are in standard steps.
#pragma once

#include "compiler/recording/fields.h"

namespace uit::recording {

// A call of a standard step. The reader type-checks it as it would a script's.
struct StandardCall {
  struct Argument {
    Value value;
    Range range;
  };

  std::string_view step;
  std::vector<Argument> arguments;
};

// `common` are the fields that any step may have. Most actions are one call.
std::vector<StandardCall> readAction(const Fields& step, std::vector<std::string> common);
// One call for each thing that the check expects.
std::vector<StandardCall> readCheck(const Fields& check);

}  // namespace uit::recording
