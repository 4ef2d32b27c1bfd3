// A home of its own for the programs of a test: the folders of a user's settings and, on Windows, a registry key.
#pragma once

#include <string>

#include "common/system/this_process.h"

namespace uit {

// Fills an empty folder. Throws an APP_ERROR that names the cause.
void furnishHome(const std::string& home);
// What a program's environment needs to use that home, and that folder for temporary files.
Environment variablesOfHome(const std::string& home, const std::string& temporary);

// These take along what the system keeps for a home outside its folder. `to` must not exist.
void copyHome(const std::string& from, const std::string& to);
void removeHome(const std::string& home);

}  // namespace uit
