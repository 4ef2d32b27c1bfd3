// From a target to the elements that it matches.
#pragma once

#include <span>

#include "runtime/probe/core/query.h"
#include "runtime/probe/core/screen.h"

namespace uit::probe {

class Finder {
 public:
  // An attempt that will be repeated need not work out the notes of its failure.
  enum Detail { Terse, Explained };
  explicit Finder(Detail detail = Explained, Screen::Extent extent = Screen::Showing)
      : screen(extent), detail_(detail) {}

  // Those in the top layer that has any. With `direct`, the innermost part must be a part of the next one itself.
  Elements all(const Target& target, bool direct = false);
  // Throws NOT_FOUND or AMBIGUOUS.
  ElementPtr one(const Target& target, bool direct = false);
  ElementPtr onlyOf(Elements matches, const Target& target);
  [[noreturn]] void throwNotFound(const Target& target);

  Screen screen;
  SearchLog log;

 private:
  using Parts = std::span<const TargetPart>;

  Elements resolve(Parts parts, bool direct = false);
  Elements within(const Elements* scopes, const TargetPart& part, bool direct);
  void collect(const ElementPtr& scope, Query& query, bool direct, Elements& found);
  bool matches(const Element& element, const Query& query);
  void mergeNamesakes(Elements& found);

  Detail detail_;
};

}  // namespace uit::probe
