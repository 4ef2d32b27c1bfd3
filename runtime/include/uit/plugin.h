// What a plugin library offers `uit run`. The generated source of each vocabulary fills this in.
#pragma once

#include <uit/client.h>

namespace uit {

// Raised when a plugin built against earlier headers would no longer work.
inline constexpr int pluginVersion = 1;

struct CodeStep {
  const char* id;
  // An act gives nothing and a read its value. A check throws its failure.
  Value (*run)(Client& ui, const Arguments& arguments);
};

struct PluginVocabulary {
  int version;
  const char* hash;
  // Ends with a step that has no id.
  const CodeStep* steps;
};

}  // namespace uit
