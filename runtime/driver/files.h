// Whole files. Each function throws a BAD_INPUT Failure that names the path and the cause.
#pragma once

#include <string>
#include <string_view>

namespace uit {

// Refuses what is not a regular file: reading a pipe could wait for ever.
std::string contentsOfFile(const std::string& path);

// Makes the file's folder if needed. A reader sees the old content or the new, and a failure leaves the old.
void replaceFile(const std::string& path, std::string_view content);

}  // namespace uit
