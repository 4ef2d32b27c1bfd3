// What the Linux sources share.
#pragma once

#include <uit/failure.h>

#include <string>
#include <string_view>
#include <vector>

#include "common/system/handle.h"
#include "common/system/last_error.h"

namespace uit {

inline int descriptorOf(const Handle& handle) { return static_cast<int>(handle.native()); }

// False, with errno set, if not all could be written.
bool writeWhole(const Handle& file, std::string_view content);
// Appends all up to the end of the file. False, with errno set, if a read fails.
bool readWhole(const Handle& file, std::string& content);

// The form in which exec takes arguments and variables. Throws BAD_INPUT for a text with a null character.
std::vector<char*> pointersTo(std::vector<std::string>& texts);

}  // namespace uit
