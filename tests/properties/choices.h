// Random choices inside a RapidCheck property.
#pragma once

#include <rapidcheck.h>

#include <string>
#include <vector>

namespace uit::properties {

// Each choice is as likely as another, however small RapidCheck's size is.
inline int upTo(int most) { return *rc::gen::resize(100, rc::gen::inRange(0, most + 1)); }
inline std::string oneOf(const std::vector<std::string>& choices) {
  return choices[upTo(static_cast<int>(choices.size()) - 1)];
}

}  // namespace uit::properties
