#pragma once

#include <rapidcheck.h>
#include <uit/test.h>

#include "compiler/check/script.h"
#include "compiler/diagnostics/render.h"

namespace uit::properties {

inline SourcePtr sourceOf(std::string path, std::string text) {
  return std::make_shared<SourceFile>(std::move(path), std::move(text));
}

inline check::LibraryPtr libraryOf(std::string vocabulary) {
  return std::make_shared<check::Library>(std::vector{sourceOf("v.uitv", std::move(vocabulary))});
}

// Each choice is as likely as another, however small RapidCheck's size is.
inline int upTo(int most) { return *rc::gen::resize(100, rc::gen::inRange(0, most + 1)); }
inline std::string oneOf(const std::vector<std::string>& choices) {
  return choices[upTo(static_cast<int>(choices.size()) - 1)];
}

}  // namespace uit::properties
