// JSON that remembers where each value stands, so that an error can point at it.
#pragma once

#include <uit/value.h>

#include "compiler/diagnostics/diagnostic.h"

namespace uit::recording {

struct Json {
  enum Kind : std::uint8_t { Null, Bool, Int, Number, String, Array, Object };

  Kind kind = Null;
  Range range;
  // Of an object's member.
  Range keyRange;
  std::string key;
  Value value;
  std::vector<Json> children;

  const Json* find(std::string_view name) const;
  const std::string& text() const { return value.get<Text>(); }
};

// Nothing, with one error, if the file is not JSON, nests too deep or repeats a key.
std::optional<Json> parseJson(Diagnostics& diagnostics);

}  // namespace uit::recording
