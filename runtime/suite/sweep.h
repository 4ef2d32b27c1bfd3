// Running each test in several languages and on several screens. Each combination stands in reports as a platform does.
#pragma once

#include <functional>

#include "runtime/suite/result.h"

namespace uit::suite {

struct Sweep {
  // Each test once for each of its combinations. The tests of one combination stay together.
  std::vector<Test> tests;
  // For each of those, its place in the list that was given.
  std::vector<std::size_t> origins;
};

Sweep sweepOf(const std::vector<Test>& tests,
              const std::function<std::vector<Combination>(std::size_t)>& combinationsOf);
// The places in the sweep of the tests that had these places, which rise.
std::vector<std::size_t> placesInSweep(const Sweep& sweep, const std::vector<std::size_t>& origins);

// Each once, in the order of the tests.
std::vector<Combination> combinationsAmong(const std::vector<Test>& tests);
// One run for each combination. They share the time that the whole took.
std::vector<Run> runsFor(const std::vector<Combination>& combinations, const Run& whole);

}  // namespace uit::suite
