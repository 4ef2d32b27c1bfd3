// From a target to the elements that it matches.
#pragma once

#include <functional>
#include <span>

#include "runtime/probe/core/name_index.h"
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

  // Null scopes stand for the whole screen.
  Elements resolve(Parts parts, const Elements* scopes, bool direct);
  Elements resolveNeighbours(Parts run, const Elements* scopes, bool direct);
  // The first part, with those after it that it is `having`.
  Elements findHolders(Parts parts, const Elements* scopes, bool direct);
  void keepHolders(Elements& candidates, const Elements* scopes, const TargetPart& held);
  void collectText(const ElementPtr& scope, const Query& query, Elements& found);
  Elements within(const Elements* scopes, const TargetPart& part, bool direct);
  void collect(const ElementPtr& scope, Query& query, bool direct, Elements& found);
  bool matches(const Element& element, const Query& query);
  bool hasName(const Element& element, const Query& query);
  void mergeNamesakes(Elements& found);

  NameIndex index_;
  Detail detail_;
  bool late_ = false;
};

// Leaves the match with this number, unless it is 0.
void pickNumber(Elements& found, std::int64_t number);
// Leaves those that suit, and have no other one that does inside them.
void keepInnermost(Elements& holders, const std::function<bool(const ElementPtr&)>& suits);

}  // namespace uit::probe
