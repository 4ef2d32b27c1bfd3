// The translations of gettext, which KDE's apps use.
#pragma once

#include "compiler/lint/app_strings.h"

namespace uit::lint {

struct CatalogueEntry {
  // The message, then its plural and its translations.
  std::vector<AppString> strings;
  // The names, without folders, of the source files that it was taken from.
  std::vector<std::string> origins;
};

// The entries of a .po file, without its header, obsolete entries and fuzzy translations.
std::vector<CatalogueEntry> entriesOfCatalogue(const SourcePtr& file);

}  // namespace uit::lint
