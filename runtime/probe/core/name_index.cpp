#include "runtime/probe/core/name_index.h"

#include "runtime/probe/core/text.h"
#include "runtime/probe/core/translations.h"

namespace uit::probe {
namespace {

constexpr int searchesWithoutIndex = 8;

void addPlace(std::vector<int>& places, int place) {
  if (places.empty() || places.back() != place) places.push_back(place);
}

}  // namespace

const std::vector<int>* NameIndex::candidates(Screen& screen, const Query& query) {
  const bool isWholeName = query.match == NameMatch::Whole;
  if (query.late || hasLanguage() || (!isWholeName && !query.id) || ++searches_ <= searchesWithoutIndex) return nullptr;
  for (int i = 0; searches_ == searchesWithoutIndex + 1 && i < screen.ownCount(); ++i) {
    const ElementPtr element = screen.all()[i];
    for (const QString& name : screen.namesOf(*element)) addPlace(byName_[name.simplified()], i);
    if (const QString id = element->id(); !id.isEmpty()) addPlace(byId_[id], i);
  }
  const auto& index = query.id ? byId_ : byName_;
  const auto found = index.constFind(query.id ? *query.id : tidyName(query.name.text()).simplified());
  return found == index.constEnd() ? nullptr : &*found;
}

}  // namespace uit::probe
