#include "runtime/driver/sightings.h"

#include <uit/value.h>

#include <algorithm>

#include "common/model/names.h"

namespace uit {
namespace {

bool nameFits(const TargetPart& wanted, const TargetPart& seen) {
  const std::string name = names::tidy(seen.name);
  const std::string part = names::tidy(wanted.name);
  switch (wanted.match) {
    case NameMatch::Unnamed: return true;
    case NameMatch::Whole: return name == part;
    case NameMatch::Starting: return name.starts_with(part);
    case NameMatch::Containing: return name.find(part) != std::string::npos;
  }
  return false;
}

bool describes(const TargetPart& wanted, const TargetPart& seen) {
  return (wanted.role == seen.role || wanted.role == Role::Element) && nameFits(wanted, seen) &&
         (!wanted.id || wanted.id == seen.id) && (!wanted.className || wanted.className == seen.className) &&
         (!wanted.icon || wanted.icon == seen.icon) && (wanted.path.empty() || wanted.path == seen.path) &&
         std::ranges::all_of(wanted.where,
                             [&](const auto& cell) { return std::ranges::count(seen.where, cell) > 0; }) &&
         (wanted.number <= 1 || wanted.number <= seen.number);
}

}  // namespace

void Sightings::add(const TargetPart& part) {
  if (spellings_.insert(spell(Target{{part}})).second) parts_.push_back(part);
}

bool Sightings::include(const TargetPart& part) const {
  return std::ranges::any_of(parts_, [&](const TargetPart& seen) { return describes(part, seen); });
}

}  // namespace uit
