// Keywords are keywords only in their place and shape. Each of these gives the line its kind and its parts if it has a
// shape of that place, and says whether it has.
#pragma once

#include "compiler/syntax/tree.h"

namespace uit::syntax {

bool readAsTopLevel(const SourceFile& file, Line& line);
bool readAsClause(const SourceFile& file, Line& line);
// Only the standard library has traits. Anywhere else such a line is a sentence.
bool readAsTrait(const SourceFile& file, Line& line);
// Any line of a body that has no other shape is a Sentence.
void readAsStatement(const SourceFile& file, Line& line, bool inRead);

}  // namespace uit::syntax
