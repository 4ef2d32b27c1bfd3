#include "runtime/suite/report.h"

#include <algorithm>
#include <filesystem>

#include "runtime/suite/result_json.h"

namespace uit::suite {

void Report::add(const Result& result, std::size_t position) {
  const std::string text = encodeResult(result, "");
  const std::uint64_t offset = spool_.append(text);
  entries_.resize(std::max(entries_.size(), position + 1));
  entries_[position] = {offset, static_cast<std::uint32_t>(text.size()), result.status};
  tally_.add(result.status);
}

void Report::forEach(const std::function<void(const Result&)>& visit, std::optional<Status> only) {
  for (const Entry& entry : entries_) {
    if (entry.size == 0 || (only && entry.status != *only)) continue;
    visit(decodeResult(spool_.read(entry.offset, entry.size)));
  }
}

std::vector<std::string> Report::platforms() const {
  std::vector<std::string> names;
  for (const Run& run : runs) {
    if (std::find(names.begin(), names.end(), run.platform) == names.end()) names.push_back(run.platform);
  }
  return names;
}

std::vector<std::string> writeReports(Report& report, const Destinations& destinations) {
  std::vector<std::string> errors;
  const auto attempt = [&](void (*write)(Report&, const std::string&), const std::string& path) {
    try {
      if (!path.empty()) write(report, path);
      return true;
    } catch (const Failure& failure) {
      errors.push_back(failure.message);
      return false;
    }
  };
  attempt(writeJUnit, destinations.junit);
  if (attempt(writeResults, destinations.folder)) attempt(writePage, destinations.folder);
  return errors;
}

std::string pathWithin(const std::string& folder, const std::string& path) {
  if (folder.empty() || path.empty()) return path;
  const std::string within = std::filesystem::path(path)
                                 .lexically_relative(std::filesystem::absolute(folder).lexically_normal())
                                 .generic_string();
  return within.empty() || within.starts_with("../") ? path : within;
}

}  // namespace uit::suite
