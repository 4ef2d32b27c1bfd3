// From GPAC's names of keys, which are those of DOM Level 3, to uit's.
#pragma once

#include <string>

namespace uit::xvs {

// Empty if no key types this character.
std::string keyOfCharacter(unsigned code);
// The identifier is a name such as `Enter`, or a character such as `U+0041`. Empty if there is no such key.
std::string keyOfIdentifier(const std::string& identifier);

}  // namespace uit::xvs
