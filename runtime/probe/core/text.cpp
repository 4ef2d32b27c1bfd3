#include "runtime/probe/core/text.h"

#include <uit/value.h>

#include <QRegularExpression>
#include <QSet>
#include <QTextDocument>
#include <QTextDocumentFragment>
#include <algorithm>

namespace uit::probe {
namespace {

QStringView withoutOneOrnament(QStringView name) {
  const QChar last = name.back();
  if (last == u':' || last == u'：' || last == u'…') return name.chopped(1);
  if (last == u'.' && name.endsWith(u"...")) return name.chopped(3);
  const bool back = name.front() == u'<';
  if ((back || last == u'>') && name.count(u'<') + name.count(u'>') == 1) return back ? name.mid(1) : name.chopped(1);
  if (last != u')') return name;
  static const QRegularExpression shortcut(R"(\((?:(?:Ctrl|Alt|Shift|Meta)\+[^()]+|F\d\d?)\)$)");
  const QRegularExpressionMatch match = shortcut.match(name.toString());
  return match.hasMatch() ? name.left(match.capturedStart()) : name;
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
  const QStringView label = QStringView(text).left(text.indexOf(u'\t'));
  QString drawn;
  drawn.reserve(label.size());
  for (qsizetype i = 0; i < label.size(); ++i) {
    // Chinese and Japanese menus append their mnemonic, as in `開く(&O)`.
    if (i > 0 && label.mid(i).startsWith(u"(&") && i + 3 < label.size() && label[i + 2] != u'&' &&
        label[i + 3] == u')') {
      i += 3;
    } else if (label[i] != u'&' || ++i < label.size()) {
      drawn += label[i];
    }
  }
  return drawn;
}

QString plainText(const QString& text, Qt::TextFormat format) {
  if (format == Qt::MarkdownText) return QTextDocumentFragment::fromMarkdown(text).toPlainText().trimmed();
  const bool rich = format == Qt::RichText || (format == Qt::AutoText && !text.isEmpty() && Qt::mightBeRichText(text));
  if (!rich) return text;
  return QTextDocumentFragment::fromHtml(text).toPlainText().remove(QChar::ObjectReplacementCharacter).trimmed();
}

QString asRead(const QString& text) {
  const auto isOdd = [](QChar c) { return c == QChar::Nbsp || c == u'\u202f' || c == QChar::LineSeparator; };
  if (std::none_of(text.begin(), text.end(), isOdd)) return text;
  return QString(text).replace(QChar::Nbsp, u' ').replace(u'\u202f', u' ').replace(QChar::LineSeparator, u'\n');
}

QString tidyName(const QString& text) {
  QStringView name = QStringView(text).trimmed();
  while (!name.isEmpty()) {
    const QStringView shorter = withoutOneOrnament(name);
    if (shorter.size() == name.size() || shorter.trimmed().isEmpty()) break;
    name = shorter.trimmed();
  }
  return asRead(name.size() == text.size() ? text : name.toString());
}

double similarity(const QString& left, const QString& right) {
  QSet<QString> pairs = letterPairs(left);
  const QSet<QString> others = letterPairs(right);
  const auto total = static_cast<double>(pairs.size() + others.size());
  return 2 * static_cast<double>(pairs.intersect(others).size()) / total;
}

std::string inQuotes(const QString& text) { return spellText(text.toStdString()); }

std::string someOf(const QStringList& texts) {
  constexpr qsizetype limit = 20;
  std::string list;
  for (const QString& text : texts.mid(0, limit)) list += (list.empty() ? "" : ", ") + inQuotes(text);
  if (texts.size() > limit) list += " and " + std::to_string(texts.size() - limit) + " more";
  return list.empty() ? "nothing" : list;
}

}  // namespace uit::probe
