// Whether a JSON file that was found in a folder is a recording.
#pragma once

#include "compiler/source/source_file.h"

namespace uit::recording {

enum class Likeness {
  // Sound or damaged.
  Recording,
  // These two may be what is left of a recording, or of anything else.
  Empty,
  CutOff,
  Other,
};

Likeness likenessOf(const SourceFile& file);

}  // namespace uit::recording
