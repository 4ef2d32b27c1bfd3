// From the elements of a validation script to standard steps.
#pragma once

#include <functional>

#include "compiler/xvs/document.h"

namespace uit::xvs {

// A step's full name, and its arguments as a script spells them.
struct SpeltCall {
  std::string step;
  std::vector<std::string> arguments;
  // The place in the validation script that the call comes from.
  Range range;
};

// Spells the file that a <snapshot> names, or the image of its number if it names none.
using ReferenceOf = std::function<std::string(const std::string& named, int number)>;

std::vector<SpeltCall> callsFor(const Document& script, const ReferenceOf& referenceOf);

}  // namespace uit::xvs
