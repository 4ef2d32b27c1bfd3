#include "compiler/recording/likeness.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <array>
#include <nlohmann/json.hpp>

#include "compiler/source/affixes.h"

namespace uit::recording {
namespace {

bool hasWordsOfRecording(llvm::StringRef text) {
  // Any three will do, so that one with a damaged key gets its error too.
  const bool hasSteps = text.contains("\"action\"") || text.contains("\"checks\"") || text.contains("“steps”");
  return text.contains("steps") + text.contains("version") + hasSteps + text.contains("\"reset\"") >= 3;
}

bool startsLikeRecording(llvm::StringRef text) {
  if (!text.consume_front("{")) return false;
  text = text.ltrim();
  constexpr std::array keys{"\"$schema\"", "\"version\"",  "\"name\"", "\"description\"",
                            "\"start\"",   "\"requires\"", "\"steps\""};
  return llvm::any_of(keys, [&](llvm::StringRef key) { return startsWith(text, key) || startsWith(key, text); });
}

bool endsTooSoon(llvm::StringRef text) {
  try {
    return nlohmann::json::parse(text).is_discarded();
  } catch (const nlohmann::json::parse_error& error) {
    return error.byte > text.size();
  } catch (const nlohmann::json::out_of_range&) {
    return false;  // A number that no recording has.
  }
}

bool hasVersionOfRecording(std::string text) {
  std::erase_if(text, llvm::isSpace);
  return text.starts_with("{\"version\":2,") || text.starts_with("{\"version\":3,");
}

}  // namespace

Likeness likenessOf(const SourceFile& file) {
  std::string bytes(file.text().substr(file.start()));
  // One saved as UTF-16 must get its error, and a power cut can leave a file of zeros.
  std::erase(bytes, '\0');
  const llvm::StringRef text = llvm::StringRef(bytes).trim();
  if (hasWordsOfRecording(text)) return Likeness::Recording;
  if (text.empty()) return Likeness::Empty;
  if (!startsLikeRecording(text) || !endsTooSoon(text)) return Likeness::Other;
  return hasVersionOfRecording(text.str()) ? Likeness::Recording : Likeness::CutOff;
}

}  // namespace uit::recording
