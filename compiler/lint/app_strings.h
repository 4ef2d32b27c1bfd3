// The strings in an app's source files.
#pragma once

#include "compiler/project/config.h"

namespace uit::lint {

struct AppString {
  // The text, with escapes worked out. An inserted value is a placeholder such as %1 or {name}.
  std::string text;
  SourcePtr file;
  Range range;
};

enum class Language { Cpp, Python, JavaScript };

// The string literals of a source file. Those in comments do not count.
std::vector<AppString> stringLiteralsOf(const SourcePtr& file, Language language);
// The strings of all files under the config's `sources`. Throws a Refusal if those are missing or hold no source.
std::vector<AppString> readAppStrings(const Config& config);
// Matches the files that an app's strings are read from.
std::string appSourceGlob();

}  // namespace uit::lint
