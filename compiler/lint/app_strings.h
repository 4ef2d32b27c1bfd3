// The strings in an app's source files.
#pragma once

#include "compiler/project/config.h"

namespace uit::lint {

struct AppString {
  // The text, with escapes worked out. An inserted value is a placeholder such as %1 or {name}.
  std::string text;
  SourcePtr file;
  Range range;
  // It is put together from a literal and what the code adds to that.
  bool isPattern = false;
  // It is no string, but an element's name in a form or its id in QML.
  bool isId = false;
  // It stands in a `//%` comment, as the text of the qtTrId() that follows.
  bool isTextOfId = false;
};

// In a string's text, a character that could not be worked out.
inline constexpr std::string_view anyCharacter = "\uFFFD";

enum class Language { Cpp, Python, JavaScript, Catalogue };

bool isCppFile(const std::string& path);
// Whether the C++ is a test or a `code` step written with uit.
bool isTestCode(const SourceFile& file);
bool isGeneratedCode(const SourceFile& file);
// The string literals of a source file, and the ids of QML. Strings in comments do not count, except after `//%`.
std::vector<AppString> stringLiteralsOf(const SourcePtr& file, Language language);
// The strings of all files under the config's `sources`. Throws a Refusal if those are missing or hold no source.
std::vector<AppString> readAppStrings(const Config& config);
// Matches the files that an app's strings are read from.
std::string appSourceGlob();

}  // namespace uit::lint
