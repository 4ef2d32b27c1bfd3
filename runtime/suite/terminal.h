#pragma once

#include <string>
#include <vector>

#include "runtime/suite/matrix.h"
#include "runtime/suite/result.h"

namespace uit::suite {

// What a run prints on standard output: a line for each test, each failure in full, and the tally last. On a terminal
// it adds colour and a progress line.
class Terminal {
 public:
  explicit Terminal(std::size_t total);

  void started(const Test& test);
  void finished(const Result& result);
  // Adds to the tally without a line.
  void count(Status status) { tally_.add(status); }
  void printSideBySide(const Matrix& matrix);
  // The summary goes before the tally.
  void close(const std::string& summary);

  const Tally& tally() const { return tally_; }

 private:
  std::string coloured(Status status, std::string_view text) const;
  void print(const std::string& lines);

  std::size_t total_;
  bool interactive_;
  bool colour_;
  Tally tally_;
  std::size_t passedWithIncidents_ = 0;
  std::string latest_;
  // The first few failed and flaky tests, to be named again at the end.
  std::vector<std::string> recap_;
};

void printMatrix(const Matrix& matrix);
// On standard error.
void printError(const std::string& message);

}  // namespace uit::suite
