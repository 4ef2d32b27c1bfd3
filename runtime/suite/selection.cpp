#include <algorithm>
#include <numeric>
#include <tuple>

#include "runtime/suite/history.h"
#include "runtime/suite/suite.h"

namespace uit::suite {

std::vector<std::size_t> selectTests(const Suite& suite, const Options& options) {
  const std::vector<Test>& tests = suite.tests;
  std::vector<std::size_t> sorted(tests.size());
  std::iota(sorted.begin(), sorted.end(), 0);
  std::sort(sorted.begin(), sorted.end(), [&](std::size_t a, std::size_t b) {
    return std::tie(tests[a].file, tests[a].title) < std::tie(tests[b].file, tests[b].title);
  });
  // Dealt out like cards, so that a file of slow tests is spread over all shards.
  std::vector<std::size_t> selected;
  for (std::size_t at = options.shard.index - 1; at < sorted.size(); at += options.shard.count)
    selected.push_back(sorted[at]);
  std::sort(selected.begin(), selected.end());

  if (options.lastFailed) {
    const History history(suite.projectFolder);
    std::erase_if(selected, [&](std::size_t test) { return !history.failed(tests[test]); });
  }
  return selected;
}

}  // namespace uit::suite
