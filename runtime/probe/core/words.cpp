#include "runtime/probe/core/words.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>

#include "runtime/probe/core/translations.h"

namespace uit::probe {
namespace {

constexpr QChar ellipsisSign = u'…';

QChar charAt(QStringView text, qsizetype at) { return at >= 0 && at < text.size() ? text[at] : QChar(u' '); }

bool breaksLine(QChar c) { return c == u'\n' || c == QChar::LineSeparator || c == QChar::ParagraphSeparator; }

// These scripts put no space between words, so any of their letters may start one.
bool standsAlone(QChar c) {
  constexpr std::array scripts{QChar::Script_Han, QChar::Script_Hiragana, QChar::Script_Katakana, QChar::Script_Thai,
                               QChar::Script_Lao, QChar::Script_Khmer,    QChar::Script_Myanmar};
  return c.unicode() > 0x7F && std::ranges::find(scripts, c.script()) != scripts.end();
}

bool isOfWord(QChar c) { return (c.isLetterOrNumber() || c.isMark() || c == u'_') && !standsAlone(c); }

// Whether the place before `at` is inside a number, such as -1,234.5.
bool splitsNumber(QStringView text, qsizetype at) {
  const QChar before = charAt(text, at - 1);
  const QChar after = charAt(text, at);
  const auto separates = [](QChar c) { return c == u'.' || c == u','; };
  if (before.isDigit()) return after.isDigit() || (separates(after) && charAt(text, at + 1).isDigit());
  if (!after.isDigit()) return false;
  const QChar earlier = charAt(text, at - 2);
  return (separates(before) && earlier.isDigit()) || ((before == u'-' || before == u'−') && !isOfWord(earlier));
}

bool splitsWord(QStringView text, qsizetype at) {
  const QChar after = charAt(text, at);
  return (isOfWord(charAt(text, at - 1)) && isOfWord(after)) || (at > 0 && after.isMark()) || after.isLowSurrogate() ||
         splitsNumber(text, at);
}

// A unit may stand against its number, as in "5kg".
bool splitsValue(QStringView text, qsizetype at) {
  return charAt(text, at - 1).isDigit() || charAt(text, at).isDigit() ? splitsNumber(text, at) : splitsWord(text, at);
}

enum class Wrapping { Never, Anywhere };

// Where `wanted` ends if it starts at `at`, or -1. Any run of spaces equals any other.
qsizetype endOfMatch(QStringView text, qsizetype at, QStringView wanted, Wrapping wrapping) {
  for (qsizetype next = 0; next < wanted.size();) {
    if (wanted[next].isSpace()) {
      const qsizetype before = at;
      while (at < text.size() && text[at].isSpace() && (wrapping == Wrapping::Anywhere || !breaksLine(text[at]))) ++at;
      if (at == before) return -1;
      while (next < wanted.size() && wanted[next].isSpace()) ++next;
      continue;
    }
    if (wrapping == Wrapping::Anywhere && breaksLine(charAt(text, at))) ++at;
    if (at >= text.size() || text[at++] != wanted[next++]) return -1;
  }
  return at;
}

// Such as a soft hyphen or a mark of direction.
bool isFormatCharacter(QChar c) { return c.category() == QChar::Other_Format; }

QString withoutSpaces(QString text) {
  return text.removeIf([](QChar c) { return c.isSpace() || isFormatCharacter(c); });
}

QString withEllipsisSigns(const QString& text) { return text.simplified().replace("...", ellipsisSign); }

bool endsInStartOf(const QString& painted, const QString& text) {
  for (qsizetype at = 0; at < painted.size(); ++at) {
    if (!painted[at].isSpace() && !splitsValue(painted, at) && text.startsWith(withoutSpaces(painted.mid(at))))
      return true;
  }
  return false;
}

bool startsWithEndOf(const QString& painted, const QString& text) {
  for (qsizetype at = painted.size(); at > 0; --at) {
    if (!painted[at - 1].isSpace() && !splitsValue(painted, at) && text.endsWith(withoutSpaces(painted.left(at))))
      return true;
  }
  return false;
}

bool paintsWhole(const QString& painted, const QString& text) {
  const QString wanted = QString(text).removeIf(isFormatCharacter).trimmed();
  const QString seen = QString(painted).removeIf(isFormatCharacter);
  if (wanted.isEmpty()) return false;
  for (qsizetype at = 0; (at = seen.indexOf(wanted.front(), at)) >= 0; ++at) {
    const qsizetype end = endOfMatch(seen, at, wanted, Wrapping::Anywhere);
    if (end >= 0 && !splitsValue(seen, at) && !splitsValue(seen, end)) return true;
  }
  return false;
}

bool paintsElided(const QString& painted, const QString& text) {
  const QStringList pieces = withEllipsisSigns(painted).split(ellipsisSign);
  const QString whole = withoutSpaces(withEllipsisSigns(text));
  if (whole.isEmpty()) return false;
  for (qsizetype gap = 1; gap < pieces.size(); ++gap) {
    const QString& before = pieces[gap - 1];
    const QString& after = pieces[gap];
    const bool keepsStart = endsInStartOf(before, whole);
    const bool keepsEnd = startsWithEndOf(after, whole);
    // What touches the ellipsis belongs to the elided text; what stands apart may be anything.
    const bool contradicts =
        (!keepsStart && !charAt(before, before.size() - 1).isSpace()) || (!keepsEnd && !charAt(after, 0).isSpace());
    if (!contradicts && (keepsStart || keepsEnd || (before.isEmpty() && after.isEmpty()))) return true;
  }
  return false;
}

// The order of runs that go both ways does not always tell the order in which they were written.
bool isReordered(const QString& painted, const QString& text) {
  const auto goesLeft = [](QChar c) { return c.direction() == QChar::DirR || c.direction() == QChar::DirAL; };
  const auto sortedWords = [](const QString& line) {
    static const QRegularExpression between("[^\\p{L}\\p{M}\\p{N}]+");
    QStringList words = line.split(between, Qt::SkipEmptyParts);
    words.sort();
    return words;
  };
  return std::ranges::any_of(text, goesLeft) && sortedWords(painted) == sortedWords(text);
}

QList<TextSpan> findWordsAsDrawn(const QString& text, const Query& query) {
  QList<TextSpan> spans;
  const QStringView wanted = QStringView(query.name.text()).trimmed();
  if (!query.isNamed()) {
    for (qsizetype begin = 0, end = 0; begin < text.size(); begin = end + 1) {
      end = std::find_if(text.begin() + begin, text.end(), breaksLine) - text.begin();
      if (end > begin) spans.append({begin, end});
    }
  }
  if (wanted.isEmpty()) return spans;
  const QStringView firstWord(wanted.begin(), std::ranges::find_if(wanted, [](QChar c) { return c.isSpace(); }));
  for (qsizetype at = 0; (at = text.indexOf(firstWord, at)) >= 0;) {
    TextSpan span{at, endOfMatch(text, at, wanted, Wrapping::Never)};
    ++at;
    if (span.end < 0 || (query.match != NameMatch::Containing && splitsWord(text, span.begin))) continue;
    if (query.match == NameMatch::Whole && splitsWord(text, span.end)) continue;
    while (splitsWord(text, span.begin) && span.begin > 0) --span.begin;
    while (splitsWord(text, span.end)) ++span.end;
    spans.append(span);
    at = span.end;
  }
  return spans;
}

// Words have no place in a translation, so the whole of each phrase whose source has them is meant.
QList<TextSpan> findTranslated(const QString& text, QList<TextSpan> phrases, const Query& query) {
  phrases.removeIf([&](const TextSpan& phrase) {
    const auto hasWords = [&](const QString& source) { return !findWordsAsDrawn(source, query).isEmpty(); };
    return std::ranges::none_of(sourceTextsOf(text.mid(phrase.begin, phrase.end - phrase.begin)), hasWords);
  });
  return phrases;
}

}  // namespace

QList<TextSpan> findWords(const QString& text, const Query& query) {
  QList<TextSpan> spans = findWordsAsDrawn(text, query);
  if (!spans.isEmpty() || !hasLanguage()) return spans;
  return findTranslated(text, findWordsAsDrawn(text, Query({.role = Role::Text}, query.log)), query);
}

QList<TextSpan> findWords(const PaintedLine& line, const Query& query) {
  if (!query.isNamed()) return line.phrases;
  QList<TextSpan> spans = findWordsAsDrawn(line.text, query);
  return spans.isEmpty() && hasLanguage() ? findTranslated(line.text, line.phrases, query) : spans;
}

bool paintsText(const QString& painted, const QString& text) {
  return paintsWhole(painted, text) || paintsElided(painted, text) || isReordered(painted, text);
}

bool cutsShort(const TextRuns& runs, const QString& text) {
  if (std::ranges::any_of(runs, &TextRun::isClipped)) return true;
  const QString painted = textOf(runs);
  const QString letters = withoutSpaces(painted);
  const QString whole = withoutSpaces(text);
  if (letters.isEmpty() || letters.contains(whole)) return false;
  return paintsElided(painted, text) || whole.contains(letters);
}

}  // namespace uit::probe
