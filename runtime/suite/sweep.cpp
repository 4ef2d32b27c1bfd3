#include "runtime/suite/sweep.h"

#include <algorithm>

#include "runtime/suite/platform.h"

namespace uit::suite {

Sweep sweepOf(const std::vector<Test>& tests,
              const std::function<std::vector<Combination>(std::size_t)>& combinationsOf) {
  std::vector<Combination> known;
  std::vector<std::vector<std::size_t>> placesOfEach;
  for (std::size_t place = 0; place < tests.size(); ++place) {
    for (const Combination& combination : combinationsOf(place)) {
      const std::size_t index = std::ranges::find(known, combination) - known.begin();
      if (index == known.size()) known.push_back(combination);
      placesOfEach.resize(known.size());
      placesOfEach[index].push_back(place);
    }
  }
  Sweep sweep;
  for (std::size_t index = 0; index < known.size(); ++index) {
    for (const std::size_t place : placesOfEach[index]) {
      sweep.tests.emplace_back(tests[place]).combination = known[index];
      sweep.origins.push_back(place);
    }
  }
  return sweep;
}

std::vector<std::size_t> placesInSweep(const Sweep& sweep, const std::vector<std::size_t>& origins) {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < sweep.origins.size(); ++place) {
    if (std::ranges::binary_search(origins, sweep.origins[place])) places.push_back(place);
  }
  return places;
}

std::vector<Combination> combinationsAmong(const std::vector<Test>& tests) {
  std::vector<Combination> all;
  for (const Test& test : tests) {
    if (std::ranges::count(all, test.combination) == 0) all.push_back(test.combination);
  }
  return all.empty() ? std::vector<Combination>(1) : all;
}

std::vector<Run> runsFor(const std::vector<Combination>& combinations, const Run& whole) {
  std::vector<Run> runs;
  for (const Combination& combination : combinations) {
    Run& run = runs.emplace_back(whole);
    if (runs.size() > 1) run.id += "-" + std::to_string(runs.size());
    if (combination != Combination()) run.system += ", " + combination.name();
    run.platform = platformName(run.system, run.qtVersions);
    run.duration /= std::ssize(combinations);
  }
  return runs;
}

}  // namespace uit::suite
