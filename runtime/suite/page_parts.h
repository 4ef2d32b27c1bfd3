// The markup of one test in index.html. Paths are written from `folder`, the report's own.
#pragma once

#include "runtime/suite/result.h"

namespace uit::suite {

// What follows `#test=` in the test's link. It stays the same from run to run.
std::string linkNameOf(const Result& result);
// The line that shows while the test is folded. `platform` is empty if the report has just one.
std::string summaryOf(const Result& result, const std::string& platform);
// Its failures, incidents and steps.
std::string bodyOf(const Result& result, const std::string& folder);

}  // namespace uit::suite
