#include "runtime/probe/core/pseudo_language.h"

#include "runtime/probe/core/phrasebook.h"

namespace uit::probe {
namespace {

bool isForQtToRead(const QString& text) {
  static const QRegularExpression shortcut(R"(\A(?:(?:Ctrl|Alt|Shift|Meta)\+.+|F\d\d?|Del|Ins|Esc|PgUp|PgDown)\z)");
  static const QRegularExpression dateFormat(R"(\A(?=.*(?:dd|MM|yy|mm))(?:[dMyhHmszt\W]|AP|ap)+\z)");
  return shortcut.match(text).hasMatch() || dateFormat.match(text).hasMatch();
}

QString accented(QStringView words) {
  static const QString plain = "aeiouyAEIOUYcnszCNSZ";
  static const QString marked = QStringLiteral("áéîöüýÅÉÎÖÜÝçñšžÇÑŠŽ");
  constexpr qsizetype vowelCount = 12;
  QString changed;
  for (const QChar letter : words) {
    const qsizetype at = plain.indexOf(letter);
    changed += at < 0 ? letter : marked[at];
    if (at >= 0 && at < vowelCount) changed += marked[at];
  }
  return changed;
}

}  // namespace

QString inPseudoLanguage(const QString& text) {
  static const QRegularExpression kept(
      placeholderPattern().pattern() +
          R"(|%L?n|%[pvm]\b|<style.*?</style>|</?[a-zA-Z!][^<>]*>|&#?\w+;|&.|\*\.[\w.*]+|\w+://\S+|\t.*)",
      QRegularExpression::DotMatchesEverythingOption);
  if (isForQtToRead(text)) return text;
  QString changed;
  qsizetype end = 0;
  qsizetype letters = 0;
  // Just after the last letter that is not kept.
  qsizetype tail = -1;
  const auto addWords = [&](QStringView words) {
    const qsizetype start = changed.size();
    changed += accented(words);
    letters += std::ranges::count_if(words, [](QChar c) { return c.isLetter(); });
    for (qsizetype at = start; at < changed.size(); ++at) tail = changed[at].isLetter() ? at + 1 : tail;
  };
  for (const QRegularExpressionMatch& match : kept.globalMatch(text)) {
    addWords(QStringView(text).mid(end, match.capturedStart() - end));
    changed += match.captured();
    end = match.capturedEnd();
  }
  addWords(QStringView(text).mid(end));
  // A text with few vowels grows too.
  const qsizetype missing = (letters + 2) / 3 - (changed.size() - text.size());
  return tail >= 0 && missing > 0 ? changed.insert(tail, QString(missing, u'ž')) : changed;
}

}  // namespace uit::probe
