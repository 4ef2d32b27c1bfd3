#pragma once

#include <map>
#include <mutex>
#include <string>

#include "compiler/plan/plan.h"

namespace uit::cli {

// Writes NAME-result.xml beside each validation list of a run.
class ListResults {
 public:
  // May be called from any thread. `variant` tells a test's languages and screens apart, and it must pass in each. A
  // retry replaces the attempt before it; with `repeats`, one failure is final.
  void note(const plan::Script& script, const plan::Test& test, std::size_t variant, bool passed, bool repeats);
  void write() const;

 private:
  using ByVariant = std::map<std::size_t, bool>;

  std::mutex mutex_;
  // By the list's file, and by the test's place in it.
  std::map<std::string, std::map<std::size_t, ByVariant>> lists_;
};

}  // namespace uit::cli
