// Finds the reports of sanitizers, and Python's tracebacks, in what an app prints. It reads the output as it arrives,
// so it also sees the part of a flood that is not kept.
#pragma once

#include <uit/incident.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace uit {

struct PrintedReport {
  // The lines that say what happened: a report's first, a traceback's last.
  std::string summary() const;

  IncidentKind kind = IncidentKind::Sanitizer;
  std::string text;
  // How many bytes of output came before it.
  std::size_t offset = 0;
};

class ReportReader {
 public:
  void read(std::string_view bytes);
  // With the one that is still being printed. A report that repeats an earlier one is left out.
  std::vector<PrintedReport> reports() const;
  void forgetReports() {
    open_.reset();
    closed_.clear();
  }

 private:
  // What may follow in the open report.
  enum class Expecting { UpToSummary, IndentedLines, Frames, AnotherTraceback, ChainedTraceback };

  void readLine(std::string_view line);
  bool continuesReport(std::string_view line);
  void startReport(std::string_view line);
  void closeReport();

  std::string unfinishedLine_;
  std::size_t lineOffset_ = 0;
  std::size_t bytesRead_ = 0;
  std::optional<PrintedReport> open_;
  Expecting expecting_ = Expecting::UpToSummary;
  std::vector<PrintedReport> closed_;
};

}  // namespace uit
