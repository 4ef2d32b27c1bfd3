#pragma once

#include <rapidcheck.h>
#include <uit/test.h>

#include "compiler/check/script.h"
#include "compiler/diagnostics/render.h"
#include "tests/properties/choices.h"

namespace uit::properties {

inline SourcePtr sourceOf(std::string path, std::string text) {
  return std::make_shared<SourceFile>(std::move(path), std::move(text));
}

inline check::LibraryPtr libraryOf(std::string vocabulary) {
  return std::make_shared<check::Library>(std::vector{sourceOf("v.uitv", std::move(vocabulary))});
}

}  // namespace uit::properties
