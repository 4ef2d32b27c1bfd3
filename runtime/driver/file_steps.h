// The verbs of uit-files that work on files. Each takes full paths, and throws a Failure.
#pragma once

#include <uit/failure.h>

#include <filesystem>
#include <string>

#include "runtime/driver/secrets.h"

namespace uit {

void copyFile(const std::string& from, const std::string& to);
// A file that is not there is NOT_FOUND, so that a check waits for it.
std::string textOfFile(const std::string& path);

void checkFileExists(const std::string& path);
void checkFileDoesNotExist(const std::string& path);
void checkFileContains(const std::string& path, const std::string& text, const Secrets& secrets);
void checkFilesAreEqual(const std::string& path, const std::string& other, const Secrets& secrets);

// How a step fails when std::filesystem throws.
Failure unusableFile(const std::filesystem::filesystem_error& error);

}  // namespace uit
