#include "compiler/plan/trait.h"

namespace uit::plan {

std::optional<Trait> traitNamed(std::string_view name) {
  if (name == "acts-on-screen") return Trait::ActsOnScreen;
  if (name == "clicks") return Trait::Clicks;
  if (name == "waits-fixed-time") return Trait::WaitsFixedTime;
  if (name == "needs-own-app") return Trait::NeedsOwnApp;
  if (name == "names-button") return Trait::NamesButton;
  if (name == "names-menu-items") return Trait::NamesMenuItems;
  if (name == "names-item") return Trait::NamesItem;
  if (name == "types-text") return Trait::TypesText;
  if (name == "since-0-2") return Trait::Since02;
  if (name == "reads-text") return Trait::ReadsText;
  if (name == "names-column") return Trait::NamesColumn;
  if (name == "names-breakpoint") return Trait::NamesBreakpoint;
  return std::nullopt;
}

}  // namespace uit::plan
