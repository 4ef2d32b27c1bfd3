// What `--language` and `--screen` change about an app's start.
#pragma once

#include <uit/settings.h>

#include "common/system/this_process.h"
#include "runtime/wire/messages.h"

namespace uit {

// These throw BAD_INPUT for a language or a screen that cannot be had.
Environment variablesForLanguageAndScreen(const Settings& settings);
// For Qt's offscreen platform.
std::string screenDescription(const Settings& settings);

// The .ts files among the sources that give text ids. Each folder is searched once in a process.
std::vector<std::string> filesWithTextIds(const std::vector<std::string>& sources);
wire::LearnSourceTexts sourceTextsIn(const std::vector<std::string>& sources);

[[noreturn]] void throwNothingTranslated(const std::string& language);

}  // namespace uit
