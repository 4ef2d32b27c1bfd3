#include "runtime/suite/survey.h"

#include <fmt/format.h>
#include <uit/outcome.h>

#include <algorithm>

#include "runtime/suite/markup.h"

namespace uit::suite {
namespace {

constexpr std::size_t mostUnusedPrinted = 10;

}  // namespace

void Survey::add(const Survey& other, const std::function<std::string(const std::string& picture)>& keep) {
  isAudited = isAudited || other.isAudited;
  isCovered = isCovered || other.isCovered;
  for (const auto& [key, flaw] : other.flaws) {
    const auto [known, isNew] = flaws.try_emplace(key, flaw);
    if (isNew) known->second.picture = keep(flaw.picture);
    known->second.incident.isError = known->second.incident.isError || flaw.incident.isError;
    known->second.variants.insert(flaw.variants.begin(), flaw.variants.end());
  }
  for (const auto& [key, control] : other.controls) {
    CoveredControl& known = controls[key];
    if (known.target.empty()) known.target = control.target;
    known.shown = known.shown || control.shown;
    known.used = known.used || control.used;
  }
  for (const auto& [key, variants] : other.screens) {
    for (const auto& [variant, screen] : variants) {
      const auto [known, isNew] = screens[key].try_emplace(variant, screen);
      if (isNew) known->second.picture = keep(screen.picture);
    }
  }
}

bool Survey::hasError() const {
  return std::ranges::any_of(flaws, [](const auto& entry) { return entry.second.incident.isError; });
}

std::vector<const Flaw*> Survey::flawsInOrder() const {
  std::vector<const Flaw*> sorted;
  sorted.reserve(flaws.size());
  for (const auto& [key, flaw] : flaws) sorted.push_back(&flaw);
  std::ranges::sort(sorted, {}, [](const Flaw* flaw) { return std::tie(flaw->incident.kind, flaw->incident.message); });
  return sorted;
}

std::vector<const CoveredControl*> Survey::unused() const {
  std::vector<const CoveredControl*> sorted;
  for (const auto& [key, control] : controls) {
    if (!control.used) sorted.push_back(&control);
  }
  std::ranges::sort(sorted, [](const CoveredControl* one, const CoveredControl* other) {
    return one->shown != other->shown ? one->shown : one->target < other->target;
  });
  return sorted;
}

std::string Survey::coverageInWords() const {
  const std::size_t used = controls.size() - unused().size();
  return fmt::format("{} of {} controls and menu items used ({}%)", used, controls.size(),
                     100 * used / std::max<std::size_t>(controls.size(), 1));
}

std::string Survey::summary() const {
  std::string text;
  if (isAudited) {
    text += fmt::format("\naudit: {} {} on {} {}\n", flaws.size(), flaws.size() == 1 ? "finding" : "findings",
                        screens.size(), screens.size() == 1 ? "screen" : "screens");
    for (const Flaw* flaw : flawsInOrder()) {
      Incident incident = flaw->incident;
      if (!flaw->variants.contains("")) incident.message += fmt::format(" [{}]", fmt::join(flaw->variants, "; "));
      text += describe(incident);
    }
  }
  if (isCovered) {
    const std::vector<const CoveredControl*> left = unused();
    text += "\ncoverage: " + coverageInWords() + (left.empty() ? "\n" : "; no test used or checked:\n");
    for (std::size_t index = 0; index < std::min(left.size(), mostUnusedPrinted); ++index)
      text += "  " + left[index]->target + (left[index]->shown ? "\n" : "  # never shown\n");
    if (left.size() > mostUnusedPrinted)
      text += fmt::format("  and {} more, which --report lists\n", left.size() - mostUnusedPrinted);
  }
  return text.empty() ? text : withVisibleControls(text) + "\n";
}

}  // namespace uit::suite
