// The elements that a test has seen, over all runs of its app. A negative check inside an element that has gone since
// is a real check; one inside an element that was never there probably has a mistake in it.
#pragma once

#include <uit/target.h>

#include <set>
#include <string>
#include <vector>

namespace uit {

class Sightings {
 public:
  void add(const TargetPart& part);
  // Whether the part describes an element that was seen.
  bool include(const TargetPart& part) const;

 private:
  std::vector<TargetPart> parts_;
  std::set<std::string> spellings_;
};

}  // namespace uit
