// What the tools must know about a standard step beyond its sentence. stdlib/ declares it with `trait NAME`, so that no
// tool keeps a list of steps.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace uit::plan {

enum class Trait : std::uint8_t {
  // The act works on what the app shows, or changes it. A recording's first such act is the one that it opens with.
  ActsOnScreen,
  // The act is a plain click, so it depends on what is on screen already.
  Clicks,
  // The act takes a fixed time, whatever the app does.
  WaitsFixedTime,
  // The step changes how the app starts or runs, so a test that reaches it cannot share its app with another.
  NeedsOwnApp,
  // The first parameter is the name of a button.
  NamesButton,
  // The first parameter is a path of menu items.
  NamesMenuItems,
  // The first parameter names an item or a tab of the target, which is the second.
  NamesItem,
  // The first parameter is typed: into the target that is the second, or else where the focus is.
  TypesText,
  // Release 0.1 did not have the step, so it gets only the lines that have no older reading.
  Since02,
  // The first parameter is a target whose text is read, so a label's name there is its caption and not that text.
  ReadsText,
  // The first parameter is the name of a column.
  NamesColumn,
  // A parameter called `breakpoint` is the name of one in the app's source.
  NamesBreakpoint,
};

// By its name in stdlib/, such as `needs-own-app`.
std::optional<Trait> traitNamed(std::string_view name);

}  // namespace uit::plan
