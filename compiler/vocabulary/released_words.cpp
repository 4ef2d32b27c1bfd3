#include "compiler/vocabulary/released_words.h"

#include <llvm/ADT/StringSet.h>

namespace uit {

bool isNewKeyword(const Symbol& symbol) {
  // Spelt out, as it must not grow with the list of roles.
  static const llvm::StringSet<> released{
      "the",       "main",    "row",    "item",     "point", ",",        "is",      "starting",  "containing", "and",
      "where",     "number",  "id",     "beside",   "in",    "s",        "ms",      "min",       "button",     "toggle",
      "checkbox",  "radio",   "field",  "password", "combo", "spinbox",  "slider",  "progress",  "list",       "table",
      "tree",      "tabs",    "tab",    "menubar",  "menu",  "menuitem", "toolbar", "statusbar", "label",      "link",
      "clickable", "section", "window", "dialog",   "popup", "element",  "object",  "cell",      "header"};
  // `item` has since come to take `starting` and `containing`.
  return symbol.keyword == Keyword::Item || (symbol.keyword != Keyword::None && !released.contains(symbol.word));
}

Symbol asReleased(Symbol symbol) {
  if (isNewKeyword(symbol)) symbol.keyword = symbol.keyword == Keyword::Item ? Keyword::PathItem : Keyword::None;
  return symbol;
}

}  // namespace uit
