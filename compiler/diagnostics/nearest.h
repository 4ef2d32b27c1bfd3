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

// One letter is added or dropped, or two neighbours are swapped, and both words have four letters or more. Any other
// change could give a word that means something else, as "not" and "now" or "Export" and "Import" do.
bool isSlipOfFinger(std::string_view typed, std::string_view meant);

struct Respelling {
  std::string word;
  // The word is not the only candidate that is a slip of the finger away.
  bool isGuess = true;
};
std::optional<Respelling> respelling(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace uit
