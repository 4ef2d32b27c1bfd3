// From what the app holds to what a person reads.
#pragma once

#include <QString>
#include <QStringList>
#include <string>

namespace uit::probe {

// `&Save && Close\tCtrl+S` is drawn as `Save & Close`.
QString withoutMnemonic(const QString& text);
// Rich text as plain text, with a line for each block.
QString plainText(const QString& text, Qt::TextFormat format = Qt::AutoText);
// Drops shortcut suffixes, outer spaces, a closing colon or ellipsis and a wizard's arrows, unless nothing would be
// left.
QString tidyName(const QString& text);
// No-break spaces read as spaces, and line separators as line breaks.
QString asRead(const QString& text);

// Between 0 and 1.
double similarity(const QString& left, const QString& right);

// As a script would write it.
std::string inQuotes(const QString& text);
// Under `--language`, with its source text after it.
std::string inBothLanguages(const QString& drawn);
// The first few, in quotes and with commas between.
std::string someOf(const QStringList& texts);

inline QString toQt(const std::string& text) { return QString::fromStdString(text); }

}  // namespace uit::probe
