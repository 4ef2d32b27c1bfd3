#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/system/spool.h"
#include "runtime/suite/destinations.h"
#include "runtime/suite/result.h"
#include "runtime/suite/survey.h"

namespace uit::suite {

// The results of one run or of several. They wait in a temporary file, so that memory does not grow with them.
// Whatever reads or writes a file here throws a Failure that names the file and the cause.
class Report {
 public:
  // Results are read back by rising `position`, in whatever order they were added.
  void add(const Result& result, std::size_t position);
  void forEach(const std::function<void(const Result&)>& visit, std::optional<Status> only = {});
  const Tally& tally() const { return tally_; }
  // Each platform once, in the order of the runs.
  std::vector<std::string> platforms() const;

  std::vector<Run> runs;
  // Why the results are not the whole story, such as a missing shard.
  std::vector<std::string> problems;
  Survey survey;

 private:
  struct Entry {
    std::uint64_t offset = 0;
    std::uint32_t size = 0;
    Status status = Status::Passed;
  };

  Spool spool_{"the results for the report"};
  std::vector<Entry> entries_;
  Tally tally_;
};

// The names in a report's folder.
inline constexpr const char* resultsFile = "results.json";
inline constexpr const char* pageFile = "index.html";
inline constexpr const char* evidenceFolder = "uit-evidence";
// Each file of evidence, with its key in results.json.
inline constexpr std::pair<const char*, std::string Evidence::*> evidenceFiles[] = {
    {"screenshot", &Evidence::screenshot}, {"tree", &Evidence::tree},
    {"output", &Evidence::output},         {"expectedImage", &Evidence::expectedImage},
    {"seenImage", &Evidence::seenImage},   {"differenceImage", &Evidence::differenceImage}};

// A result's evidence has full paths. In these files, a path inside `folder` is relative to it.
void writeResults(Report& report, const std::string& folder);
void writePage(Report& report, const std::string& folder);
void writeJUnit(Report& report, const std::string& file);

// Writes all that can be written, and returns why the rest could not.
std::vector<std::string> writeReports(Report& report, const Destinations& destinations);

// The same path from `folder` if it is inside, else as it is.
std::string pathWithin(const std::string& folder, const std::string& path);

}  // namespace uit::suite
