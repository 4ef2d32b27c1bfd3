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

// `imageOf` spells the file that a <snapshot> names, or that of its number if it names none.
std::vector<SpeltCall> callsFor(const Document& script,
                                const std::function<std::string(const std::string& image, int number)>& imageOf);

}  // namespace uit::xvs
