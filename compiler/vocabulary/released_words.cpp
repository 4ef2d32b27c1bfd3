#include "compiler/vocabulary/released_words.h"

#include <llvm/ADT/StringSet.h>

namespace uit {

Keyword releasedKeywordOf(std::string_view word, Keyword today) {
  // Spelt out, as it must not grow with the list of roles.
  static const llvm::StringSet<> released{
      "the",       "main",    "row",    "item",     "point", ",",        "is",      "starting",  "containing", "and",
      "where",     "number",  "id",     "beside",   "in",    "s",        "ms",      "min",       "button",     "toggle",
      "checkbox",  "radio",   "field",  "password", "combo", "spinbox",  "slider",  "progress",  "list",       "table",
      "tree",      "tabs",    "tab",    "menubar",  "menu",  "menuitem", "toolbar", "statusbar", "label",      "link",
      "clickable", "section", "window", "dialog",   "popup", "element",  "object",  "cell",      "header"};
  // `item` has since come to take `starting` and `containing`.
  return today == Keyword::Item ? Keyword::PathItem : released.contains(word) ? today : Keyword::None;
}

}  // namespace uit
