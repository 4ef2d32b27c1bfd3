#pragma once

#include <string>
#include <vector>

#include "runtime/suite/report.h"

namespace uit::suite {

// Tests against platforms.
struct Matrix {
  struct Row {
    // On how many platforms it ran and never failed.
    std::size_t passing() const;

    Test test;
    // One for each platform; it counts nothing where the test was not run.
    std::vector<Tally> cells;
  };

  explicit Matrix(Report& report);

  std::vector<std::string> platforms;
  std::vector<Row> rows;
};

// The worst that a cell counts, or "missing".
std::string_view cellWord(const Tally& cell);

}  // namespace uit::suite
