#pragma once

#include <string>
#include <vector>

#include "runtime/suite/report.h"

namespace uit::suite {

// Joins reports, each named by its folder or its results.json, and prints the result. Returns the exit status: 0, 1 if
// a test failed, 2 if a shard is missing or a report could not be read or written. What there is, is still written.
int mergeReports(const std::vector<std::string>& reports, const Destinations& destinations);

}  // namespace uit::suite
