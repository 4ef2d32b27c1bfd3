#pragma once

#include <map>
#include <mutex>
#include <string>

#include "compiler/plan/plan.h"

namespace uit::cli {

// Writes NAME-result.xml beside each validation list of a run.
class ListResults {
 public:
  // May be called from any thread. A retry replaces the attempt before it; with `repeats`, one failure is final.
  void note(const plan::Script& script, const plan::Test& test, bool passed, bool repeats);
  void write() const;

 private:
  std::mutex mutex_;
  std::map<std::string, std::map<std::size_t, bool>> lists_;
};

}  // namespace uit::cli
