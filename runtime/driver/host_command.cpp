#include "runtime/driver/host_command.h"

#include <uit/failure.h>
#include <uit/value.h>

namespace uit {

std::vector<std::string> hostCommandIn(std::string_view text) {
  std::vector<std::string> words;
  bool isInWord = false;
  char openQuote = 0;
  for (const char character : text) {
    const bool partsWords = openQuote == 0 && (character == ' ' || character == '\t');
    if (!partsWords && !isInWord) words.emplace_back();
    isInWord = !partsWords;
    if (openQuote != 0 ? character == openQuote : character == '"' || character == '\'') {
      openQuote = openQuote != 0 ? '\0' : character;
    } else if (isInWord) {
      words.back() += character;
    }
  }
  if (openQuote != 0) throw Failure(Reason::BadInput, "the host's command " + spellText(text) + " has an open quote");
  return words;
}

}  // namespace uit
