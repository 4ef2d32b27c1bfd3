#include "compiler/vocabulary/step.h"

#include <algorithm>
#include <array>

namespace uit {

std::string_view kindWord(plan::Step::Kind kind) { return std::array{"act", "check", "read"}.at(kind); }

std::string spellSentence(const plan::Step& step, std::size_t wording) {
  std::string spelt;
  int part = 0;
  for (const plan::Phrase& phrase : step.wordings[wording]) {
    if (part != 0 && phrase.optionalPart != part) spelt += ']';
    if (!spelt.empty() && phrase.spaceBefore) spelt += ' ';
    if (phrase.optionalPart != 0 && phrase.optionalPart != part) spelt += '[';
    part = phrase.optionalPart;
    if (phrase.parameter < 0) {
      spelt += phrase.word;
      continue;
    }
    const plan::Parameter& parameter = step.parameters[phrase.parameter];
    const bool showsDefault = parameter.fallback && plan::isConstant(parameter.fallback);
    spelt += fmt::format("{{{}: {}{}}}", parameter.name, plan::spell(parameter.type),
                         showsDefault ? " = " + spell(parameter.fallback->value) : "");
  }
  return part == 0 ? spelt : spelt + ']';
}

std::vector<plan::Wording> variantsOf(const plan::Wording& wording) {
  int parts = 0;
  for (const plan::Phrase& phrase : wording) parts = std::max(parts, phrase.optionalPart);
  std::vector<plan::Wording> variants(std::size_t{1} << parts);
  for (std::size_t chosen = 0; chosen < variants.size(); ++chosen) {
    std::ranges::copy_if(wording, std::back_inserter(variants[chosen]), [&](const plan::Phrase& phrase) {
      return phrase.optionalPart == 0 || (chosen >> (phrase.optionalPart - 1) & 1) != 0;
    });
  }
  return variants;
}

}  // namespace uit
