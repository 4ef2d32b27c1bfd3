// `having`: the elements that hold a match of another part.
#include <QSet>
#include <algorithm>

#include "runtime/probe/core/finder.h"

namespace uit::probe {
namespace {

int depthOf(const Element& element) { return element.parent ? depthOf(*element.parent) + 1 : 0; }

}  // namespace

void Finder::keepHolders(Elements& candidates, const Elements* scopes, const TargetPart& held) {
  const auto find = [&](const Elements* where) {
    Elements found = within(where, held, false);
    pickNumber(found, held.number);
    return found;
  };
  // One search serves all the candidates whose contents are simply their descendants.
  std::optional<QSet<const Element*>> holders;
  std::erase_if(candidates, [&](const ElementPtr& candidate) {
    if (candidate->contents() || dynamic_cast<const Part*>(candidate.get())) {
      const Elements alone{candidate};
      return find(&alone).empty();
    }
    if (!holders) {
      holders.emplace();
      for (const ElementPtr& inner : find(scopes)) {
        for (const Element* outer = inner->parent.get(); outer; outer = outer->parent.get()) holders->insert(outer);
      }
    }
    return !holders->contains(candidate.get());
  });
}

void keepInnermost(Elements& holders, const std::function<bool(const ElementPtr&)>& suits) {
  std::ranges::stable_sort(holders, std::greater(), [](const ElementPtr& holder) { return depthOf(*holder); });
  Elements kept;
  QSet<const Element*> around;
  for (const ElementPtr& holder : holders) {
    if (around.contains(holder.get()) || !suits(holder)) continue;
    kept.push_back(holder);
    for (const Element* outer = holder->parent.get(); outer; outer = outer->parent.get()) around.insert(outer);
  }
  holders = std::move(kept);
}

}  // namespace uit::probe
