#include "compiler/vocabulary/declared_step.h"

#include <algorithm>
#include <array>

namespace uit {

std::string_view kindWord(plan::Step::Kind kind) { return std::array{"act", "check", "read"}.at(kind); }

std::vector<plan::Wording> variantsOf(const plan::Wording& wording) {
  int parts = 0;
  for (const plan::Phrase& phrase : wording) parts = std::max(parts, phrase.optionalPart);
  std::vector<plan::Wording> variants(std::size_t{1} << parts);
  for (std::size_t chosen = 0; chosen < variants.size(); ++chosen) {
    variants[chosen].reserve(wording.size());
    std::ranges::copy_if(wording, std::back_inserter(variants[chosen]), [&](const plan::Phrase& phrase) {
      return phrase.optionalPart == 0 || (chosen >> (phrase.optionalPart - 1) & 1) != 0;
    });
  }
  return variants;
}

}  // namespace uit
