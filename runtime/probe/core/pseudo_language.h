// `--language pseudo`: a translation that any text has.
#pragma once

#include <QString>

namespace uit::probe {

// `&Save %1` becomes `&Sáávéé %1`: accented, and about a third longer. What the app or Qt reads in it stays:
// placeholders, mnemonics, markup, file patterns, and a text that is a shortcut or a date's format.
QString inPseudoLanguage(const QString& text);

}  // namespace uit::probe
