#include "runtime/driver/report_reader.h"

#include <algorithm>

#include "common/model/excerpts.h"
#include "common/pattern/pattern.h"
#include "runtime/driver/incident_log.h"

namespace uit {
namespace {

constexpr std::size_t longestReportLine = 4096;
constexpr std::size_t longestReport = 64 << 10;
constexpr std::size_t linesInSummary = 12;

bool has(std::string_view line, std::string_view part) { return line.find(part) != std::string_view::npos; }
bool isIndented(std::string_view line) { return line.starts_with(' ') || line.starts_with('\t'); }
bool startsTraceback(std::string_view line) { return has(line, "Traceback (most recent call last):"); }

bool linksTracebacks(std::string_view line) {
  return line.starts_with("During handling of the above exception") ||
         line.starts_with("The above exception was the direct cause");
}

// The plain search comes first, because every line of the output passes through here.
bool startsSanitizerReport(std::string_view line) {
  static const Pattern heading(R"((ERROR|WARNING|FATAL): \w+Sanitizer:)");
  return has(line, "Sanitizer:") && heading.isFoundIn(line);
}

bool startsUndefinedBehaviourReport(std::string_view line) {
  static const Pattern heading(R"((\.[A-Za-z+]+:\d+|:\d+:\d+|<unknown>|\+0x[0-9a-f]+\)): runtime error: )");
  return has(line, ": runtime error: ") && heading.isFoundIn(line);
}

std::vector<std::string_view> filledLinesOf(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (!line.empty()) lines.push_back(line);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines;
}

}  // namespace

std::string PrintedReport::summary() const {
  std::vector<std::string_view> lines = filledLinesOf(text);
  if (lines.size() > linesInSummary) {
    // A traceback ends with what happened. A sanitizer begins with it, and sums it up in its last line.
    const auto cut = lines.begin() + (kind == IncidentKind::ScriptError ? 1 : linesInSummary - 2);
    *cut = "    …";
    lines.erase(cut + 1, cut + 1 + (lines.size() - linesInSummary));
  }
  std::string joined;
  for (const std::string_view line : lines) joined += (joined.empty() ? "" : "\n") + abridged(line, 400);
  return joined;
}

void ReportReader::read(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::size_t end = std::min(bytes.find('\n'), bytes.size());
    unfinishedLine_ += bytes.substr(0, std::min(end, longestReportLine - unfinishedLine_.size()));
    const bool lineIsWhole = end < bytes.size();
    const std::size_t taken = lineIsWhole ? end + 1 : end;
    bytesRead_ += taken;
    bytes.remove_prefix(taken);
    if (!lineIsWhole) return;
    if (unfinishedLine_.ends_with('\r')) unfinishedLine_.pop_back();
    readLine(unfinishedLine_);
    unfinishedLine_.clear();
    lineOffset_ = bytesRead_;
  }
}

void ReportReader::readLine(std::string_view line) {
  if (!open_ || !continuesReport(line)) {
    closeReport();
    startReport(line);
  }
  if (!open_) return;
  // The end is kept in any case, since the exception or the summary stands there.
  if (open_->text.size() > longestReport) open_->text.erase(open_->text.rfind('\n', longestReport / 2) + 1);
  open_->text.append(line).push_back('\n');
  if (expecting_ == Expecting::UpToSummary && has(line, "SUMMARY: ")) closeReport();
}

bool ReportReader::continuesReport(std::string_view line) {
  if (startsSanitizerReport(line) || startsUndefinedBehaviourReport(line)) return false;
  switch (expecting_) {
    case Expecting::UpToSummary: return true;
    case Expecting::IndentedLines: return isIndented(line) || has(line, ": note: ");
    case Expecting::Frames:
      if (!isIndented(line)) expecting_ = Expecting::AnotherTraceback;
      return !startsTraceback(line) || isIndented(line);
    case Expecting::AnotherTraceback:
      if (linksTracebacks(line)) expecting_ = Expecting::ChainedTraceback;
      return line.empty() || linksTracebacks(line);
    case Expecting::ChainedTraceback:
      if (startsTraceback(line)) expecting_ = Expecting::Frames;
      return line.empty() || startsTraceback(line);
  }
  return false;
}

void ReportReader::startReport(std::string_view line) {
  const auto start = [&](IncidentKind kind, Expecting expecting) {
    open_ = PrintedReport{.kind = kind, .offset = lineOffset_};
    expecting_ = expecting;
  };
  if (startsSanitizerReport(line)) {
    start(has(line, "LeakSanitizer: detected") ? IncidentKind::Leak : IncidentKind::Sanitizer, Expecting::UpToSummary);
  } else if (startsUndefinedBehaviourReport(line)) {
    start(IncidentKind::Sanitizer, Expecting::IndentedLines);
  } else if (startsTraceback(line)) {
    start(IncidentKind::ScriptError, Expecting::Frames);
  }
}

void ReportReader::closeReport() {
  if (!open_) return;
  PrintedReport report = std::move(*open_);
  open_.reset();
  report.text.erase(report.text.find_last_not_of('\n') + 1);
  // One over the limit, so that the log of incidents sees that it was passed.
  const bool hasRoom =
      std::cmp_less_equal(std::ranges::count(closed_, report.kind, &PrintedReport::kind), incidentLimit);
  if (hasRoom && std::ranges::count(closed_, report.text, &PrintedReport::text) == 0)
    closed_.push_back(std::move(report));
}

std::vector<PrintedReport> ReportReader::reports() const {
  ReportReader finished = *this;
  finished.read("\n");
  finished.closeReport();
  return std::move(finished.closed_);
}

}  // namespace uit
