// What a plugin's compiled copy of a step must agree on with the vocabulary as it is now.
#pragma once

#include "compiler/plan/plan.h"

namespace uit::plan {

// Changes with the step's parameters, result or statements. Its sentences, those of the steps that it calls, its
// `about` and its place in the file do not count. Nor do the bodies of the steps that it calls, which have digests of
// their own.
std::string digestOf(const Step& step);

// One word for each constant that C++ can name: the vocabulary's own, and those of the vocabularies that it uses.
std::string digestsOfConstants(const Vocabulary& vocabulary);

}  // namespace uit::plan
