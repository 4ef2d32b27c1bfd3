// results.json, as docs/reports.md describes it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runtime/suite/result.h"
#include "runtime/suite/survey.h"

namespace uit::suite {

// One entry of "tests", on one line. Bytes that are not UTF-8 become U+FFFD.
std::string encodeResult(const Result& result, const std::string& folder);
Result decodeResult(std::string_view text);

// The paths of evidence are as the file has them.
struct StoredReport {
  std::vector<Run> runs;
  std::vector<Result> results;
  Survey survey;
  std::vector<std::string> problems;
};

// Throws a BAD_INPUT Failure that says what is wrong with the file.
StoredReport readResults(const std::string& file);

}  // namespace uit::suite
