#include "compiler/lint/catalogues.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

#include "compiler/source/affixes.h"

namespace uit::lint {

std::vector<CatalogueEntry> entriesOfCatalogue(const SourcePtr& file) {
  std::vector<CatalogueEntry> entries;
  std::vector<std::string> origins;
  bool nextIsFuzzy = false;
  bool isFuzzy = false;
  int linesRead = 0;
  // Its comments and strings are written as in Python, except that a string goes on in the next line.
  for (AppString& string : stringLiteralsOf(file, Language::Catalogue)) {
    const int line = file->lineOf(string.range.begin);
    while (++linesRead < line) {
      llvm::StringRef comment = llvm::StringRef(file->text(file->lineRange(linesRead))).trim();
      if (startsWith(comment, "#,")) nextIsFuzzy = comment.contains("fuzzy");
      if (!comment.consume_front("#:")) continue;
      for (const llvm::StringRef place : llvm::split(comment.trim(), ' '))
        origins.push_back(llvm::sys::path::filename(place.rsplit(':').first).str());
    }
    const llvm::StringRef keyword =
        llvm::StringRef(file->text({file->lineRange(line).begin, string.range.begin})).trim();
    if (keyword == "msgid") {
      entries.push_back({{}, std::exchange(origins, {})});
      isFuzzy = std::exchange(nextIsFuzzy, false);
    }
    const bool counts = startsWith(keyword, "msgid") || (startsWith(keyword, "msgstr") && !isFuzzy);
    if (counts && !entries.empty()) entries.back().strings.push_back(std::move(string));
  }
  std::erase_if(entries, [](const CatalogueEntry& entry) { return entry.strings.front().text.empty(); });
  return entries;
}

}  // namespace uit::lint
