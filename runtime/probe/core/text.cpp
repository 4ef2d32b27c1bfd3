#include "runtime/probe/core/text.h"

#include <uit/value.h>

#include <QSet>
#include <QTextDocument>
#include <QTextDocumentFragment>
#include <algorithm>

#include "common/model/names.h"
#include "runtime/probe/core/translations.h"

namespace uit::probe {
namespace {

std::u16string_view unitsOf(const QString& text) {
  return {QStringView(text).utf16(), static_cast<std::size_t>(text.size())};
}

QSet<QString> letterPairs(const QString& text) {
  const QString padded = u' ' + text.left(200).toCaseFolded() + u' ';
  QSet<QString> pairs;
  for (qsizetype i = 0; i + 1 < padded.size(); ++i) pairs.insert(padded.mid(i, 2));
  return pairs;
}

}  // namespace

QString withoutMnemonic(const QString& text) {
  if (std::none_of(text.begin(), text.end(), [](QChar c) { return c == u'&' || c == u'\t'; })) return text;
  return QString::fromStdU16String(names::withoutMnemonic(unitsOf(text)));
}

QString plainText(const QString& text, Qt::TextFormat format) {
  if (format == Qt::MarkdownText) return QTextDocumentFragment::fromMarkdown(text).toPlainText().trimmed();
  const bool rich = format == Qt::RichText || (format == Qt::AutoText && !text.isEmpty() && Qt::mightBeRichText(text));
  if (!rich) return text;
  return QTextDocumentFragment::fromHtml(text).toPlainText().remove(QChar::ObjectReplacementCharacter).trimmed();
}

QString asRead(const QString& text) {
  const auto readsOtherwise = [](QChar c) { return names::asRead(c.unicode()) != c.unicode(); };
  if (std::none_of(text.begin(), text.end(), readsOtherwise)) return text;
  QString read = text;
  for (QChar& c : read) c = static_cast<char16_t>(names::asRead(c.unicode()));
  return read;
}

QString tidyName(const QString& text) {
  const std::u16string_view name = names::withoutOrnaments(unitsOf(text));
  return asRead(std::ssize(name) == text.size() ? text : QStringView(name.data(), std::ssize(name)).toString());
}

double similarity(const QString& left, const QString& right) {
  QSet<QString> pairs = letterPairs(left);
  const QSet<QString> others = letterPairs(right);
  const auto total = static_cast<double>(pairs.size() + others.size());
  return 2 * static_cast<double>(pairs.intersect(others).size()) / total;
}

std::string inQuotes(const QString& text) { return spellText(text.toStdString()); }

std::string inBothLanguages(const QString& drawn) {
  const QString source = sourceTextOf(drawn);
  return source == drawn ? inQuotes(drawn) : inQuotes(drawn) + " (" + inQuotes(source) + ")";
}

std::string someOf(const QStringList& texts) {
  constexpr qsizetype limit = 20;
  std::string list;
  for (const QString& text : texts.mid(0, limit)) list += (list.empty() ? "" : ", ") + inBothLanguages(text);
  if (texts.size() > limit) list += " and " + std::to_string(texts.size() - limit) + " more";
  return list.empty() ? "nothing" : list;
}

}  // namespace uit::probe
