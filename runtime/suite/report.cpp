#include "runtime/suite/report.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "runtime/driver/waiting.h"
#include "runtime/suite/result_json.h"

namespace uit::suite {

void Report::add(const Result& result, std::size_t position) {
  if (!spool_) spool_.reset(std::tmpfile());
  const std::string text = encodeResult(result, "");
  const bool closesOnExec = spool_ && ::fcntl(::fileno(spool_.get()), F_SETFD, FD_CLOEXEC) == 0;
  for (std::size_t done = 0; done < text.size();) {
    const ssize_t size =
        closesOnExec ? ::pwrite(::fileno(spool_.get()), &text[done], text.size() - done, spoolSize_ + done) : -1;
    if (size < 0) throw systemFailure("keep the results for the report in " P_tmpdir);
    done += size;
  }
  entries_.resize(std::max(entries_.size(), position + 1));
  entries_[position] = {spoolSize_, static_cast<std::uint32_t>(text.size()), result.status};
  spoolSize_ += text.size();
  tally_.add(result.status);
}

void Report::forEach(const std::function<void(const Result&)>& visit, std::optional<Status> only) {
  for (const Entry& entry : entries_) {
    if (entry.size == 0 || (only && entry.status != *only)) continue;
    std::string text(entry.size, '\0');
    if (::pread(::fileno(spool_.get()), text.data(), text.size(), entry.offset) != entry.size) {
      throw systemFailure("read the results back from " P_tmpdir);
    }
    visit(decodeResult(text));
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
  const std::string within =
      std::filesystem::path(path).lexically_relative(std::filesystem::absolute(folder).lexically_normal());
  return within.empty() || within.starts_with("../") ? path : within;
}

}  // namespace uit::suite
