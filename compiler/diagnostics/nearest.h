// What a misspelt word was meant to be.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace uit {

// The candidate that `word` is most likely a misspelling of.
std::optional<std::string> nearest(std::string_view word, const std::vector<std::string>& candidates);
// How far apart two words are in slips of the finger, if they are near at all.
std::optional<int> misspelling(std::string_view typed, std::string_view meant);

}  // namespace uit
