// The strings in an app's source files.
#pragma once

#include "compiler/project/config.h"

namespace uit::lint {

struct AppString {
  // With its escapes worked out. Where the program inserts a value, it has a placeholder such as %1 or {name}.
  std::string text;
  SourcePtr file;
  Range range;
};

enum class Language { Cpp, Python, JavaScript };

// Those in comments do not count.
std::vector<AppString> stringLiteralsOf(const SourcePtr& file, Language language);
// Of all the files under the config's `sources`. Throws a Refusal if those do not exist or hold no source.
std::vector<AppString> readAppStrings(const Config& config);
// Matches the files that those are read from.
std::string appSourceGlob();

}  // namespace uit::lint
