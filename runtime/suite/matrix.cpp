#include "runtime/suite/matrix.h"

#include <algorithm>
#include <map>

namespace uit::suite {

Matrix::Matrix(Report& report) : platforms(report.platforms()) {
  std::map<std::pair<std::string, std::string>, std::size_t> rowOf;
  report.forEach([&](const Result& result) {
    const auto [row, isNew] = rowOf.try_emplace({result.test.file, result.test.title}, rows.size());
    if (isNew) rows.push_back({result.test, std::vector<Tally>(platforms.size())});
    const auto column = std::find(platforms.begin(), platforms.end(), report.runs.at(result.run).platform);
    rows[row->second].cells[column - platforms.begin()].add(result.status);
  });
}

std::size_t Matrix::Row::passing() const {
  return std::count_if(cells.begin(), cells.end(),
                       [](const Tally& cell) { return cell.passed > 0 && cell.failed == 0; });
}

std::string_view cellWord(const Tally& cell) {
  if (cell.total() == 0) return "missing";
  if (cell.failed > 0) return statusWord(Status::Failed);
  if (cell.flaky > 0) return statusWord(Status::Flaky);
  return statusWord(cell.passed > 0 ? Status::Passed : Status::Skipped);
}

}  // namespace uit::suite
