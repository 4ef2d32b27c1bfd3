// Showing where two texts differ.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace uit {

// The lines that differ, with two of their neighbours on each side. Each starts with "- " if only `expected` has it,
// with "+ " if only `seen` has it, with "  " if both do, and with "@ " if it says where the next ones are.
std::vector<std::string> differingLines(std::string_view expected, std::string_view seen);

// How the two sides of a failed check are shown. They are spelt as in a script.
struct Comparison {
  // For texts of several lines. If it is not empty, it stands for the other two.
  std::vector<std::string> differingLines;
  // A long one is cut to where it differs.
  std::optional<std::string> expected;
  std::optional<std::string> seen;
};
Comparison compare(std::optional<std::string> expected, std::optional<std::string> seen);

}  // namespace uit
