#include "runtime/suite/destinations.h"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "common/system/removal.h"
#include "runtime/suite/report.h"
#include "runtime/suite/terminal.h"

namespace uit::suite {
namespace {

struct ReportFile {
  std::filesystem::path path;
  // What such a file has near its start.
  std::string_view mark;
  const char* kind;
};

std::vector<ReportFile> existingReportFiles(const Destinations& destinations) {
  std::vector<ReportFile> files;
  // /dev/stdout may lead to a log.
  if (!destinations.junit.starts_with("/dev/std")) files.push_back({destinations.junit, "<testsuite", "JUnit XML"});
  if (const std::filesystem::path folder = destinations.folder; !folder.empty()) {
    files.push_back({folder / resultsFile, "\"uit-results\"", "a report of uit"});
    files.push_back({folder / pageFile, "<title>uit: ", "a report of uit"});
  }
  std::error_code missing;
  std::erase_if(files, [&](const ReportFile& file) { return !is_regular_file(file.path, missing); });
  return files;
}

bool isReportOrEmpty(const ReportFile& file) {
  std::string start(4096, '\0');
  std::ifstream stream(file.path, std::ios::binary);
  start.resize(stream.read(start.data(), std::ssize(start)).gcount());
  return stream.is_open() && (start.empty() || start.find(file.mark) != std::string::npos);
}

}  // namespace

void expectOnlyReportsAt(const Destinations& destinations) {
  for (const ReportFile& file : existingReportFiles(destinations)) {
    if (isReportOrEmpty(file)) continue;
    throw Failure(Reason::BadInput,
                  fmt::format("{} is not {}, so it is not replaced; name another place for the report",
                              file.path.generic_string(), file.kind));
  }
}

void discardReportsAt(const Destinations& destinations) {
  expectOnlyReportsAt(destinations);
  for (const ReportFile& file : existingReportFiles(destinations)) {
    std::error_code error;
    if (!is_symlink(file.path, error) && remove(file.path, error)) continue;
    // A link stays a link, and a file that is mounted cannot be removed.
    resize_file(file.path, 0, error);
    if (error) printError(fmt::format("cannot remove the earlier {}: {}", file.path.generic_string(), error.message()));
  }
}

std::string freshAttachmentFolder(const std::string& junit) {
  if (junit.empty() || junit.starts_with("/dev/")) return "";
  // Several shards may write their files into one folder.
  const std::filesystem::path file = std::filesystem::absolute(junit).lexically_normal();
  std::string folder = (file.parent_path() / (file.stem().generic_string() + "-" + evidenceFolder)).generic_string();
  removeFolder(folder);
  return folder;
}

}  // namespace uit::suite
