#include "runtime/probe/core/phrasebook.h"

#include "runtime/probe/core/text.h"

namespace uit::probe {
namespace {

constexpr qsizetype mostReadings = 8;
// An argument may be a translated text with arguments of its own.
constexpr int deepestArgument = 2;
constexpr qsizetype longestTemplated = 4000;

// Placeholders without a name or number go by their order.
QString keyOfPlaceholder(const QString& placeholder, int& unnamed) {
  const bool isUnnamed = placeholder == "{}" || placeholder == "%s" || placeholder == "%d";
  return isUnnamed ? u'#' + QString::number(unnamed++) : QString(placeholder).remove("L");
}

// What Qt's widgets make of a text as they draw it.
QStringList drawnFormsOf(const QString& text) {
  const QString plain = plainText(text);
  const QString caption = withoutMnemonic(plain);
  return {text, plain, caption, tidyName(caption), QString(text).remove("[*]"), QString(text).replace("[*]", "*")};
}

}  // namespace

const QRegularExpression& placeholderPattern() {
  static const QRegularExpression pattern(R"(%L?\d\d?|%[sd]\b|%\(\w+\)[sd]|\{\w*(?::[^{}\s]*)?\})");
  return pattern;
}

void Phrasebook::add(const QString& source, const QString& translation, TextOrigin origin) {
  // Qt draws the longest of several variants that fits.
  constexpr QChar variantSeparator(0x9C);
  const QStringList sources = drawnFormsOf(source);
  for (const QString& variant : translation.split(variantSeparator)) {
    const QStringList drawn = drawnFormsOf(variant);
    for (qsizetype i = 0; i < drawn.size(); ++i) {
      // A translator may leave out a mnemonic or markup that the source has, which is not drawn either way.
      const bool isPlainAnyway = i < 2 && drawn[i] == drawn[2];
      if (isPlainAnyway) addForm(asRead(sources[2]), asRead(drawn[i]), origin);
      addForm(asRead(sources[i]), asRead(drawn[i]), origin);
    }
  }
  answers_.clear();
}

void Phrasebook::addForm(const QString& source, const QString& translation, TextOrigin origin) {
  if (translation.isEmpty()) return;
  Phrase& phrase = phrases_[translation];
  if (origin == TextOrigin::Translated) phrase.origin = origin;
  if (phrase.sources.contains(source)) return;
  phrase.sources.append(source);

  Template known{.source = source, .origin = origin};
  QString pattern;
  qsizetype end = 0;
  int unnamed = 0;
  const auto addLiteral = [&](const QString& literal) {
    pattern += QRegularExpression::escape(literal);
    if (literal.trimmed().size() > known.longestLiteral.size()) known.longestLiteral = literal.trimmed();
  };
  for (const QRegularExpressionMatch& match : placeholderPattern().globalMatch(translation)) {
    addLiteral(translation.mid(end, match.capturedStart() - end));
    pattern += "(.*?)";
    known.placeholders.append(keyOfPlaceholder(match.captured(), unnamed));
    end = match.capturedEnd();
  }
  addLiteral(translation.mid(end));
  if (known.placeholders.isEmpty() || known.longestLiteral.isEmpty()) return;
  known.pattern =
      QRegularExpression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::DotMatchesEverythingOption);
  const auto saysLess = [&](const Template& other) {
    return other.longestLiteral.size() < known.longestLiteral.size();
  };
  templates_.insert(std::ranges::find_if(templates_, saysLess) - templates_.begin(), known);
}

QStringList Phrasebook::filledIn(const Template& known, const QRegularExpressionMatch& match, int depth) const {
  QStringList readings{QString()};
  qsizetype end = 0;
  int unnamed = 0;
  for (const QRegularExpressionMatch& slot : placeholderPattern().globalMatch(known.source)) {
    const qsizetype group = known.placeholders.indexOf(keyOfPlaceholder(slot.captured(), unnamed));
    // The translation has lost this argument, so the source text cannot be known.
    if (group < 0) return {};
    const QString argument = match.captured(static_cast<int>(group) + 1);
    QStringList arguments = sourcesOfPhrase(argument, depth + 1) << argument;
    arguments.removeDuplicates();
    QStringList longer;
    for (const QString& start : readings) {
      for (const QString& each : arguments)
        longer.append(start + known.source.mid(end, slot.capturedStart() - end) + each);
    }
    readings = longer.mid(0, mostReadings);
    end = slot.capturedEnd();
  }
  for (QString& reading : readings) reading += known.source.mid(end);
  return readings;
}

QStringList Phrasebook::sourcesOfPhrase(const QString& drawn, int depth) const {
  if (const auto phrase = phrases_.constFind(drawn); phrase != phrases_.constEnd()) return phrase->sources;
  QStringList sources;
  // The app may have put a colon or spaces around it.
  const QString name = tidyName(drawn);
  for (const QString& source : phrases_.value(name).sources) sources.append(QString(drawn).replace(name, source));
  if (depth > deepestArgument || drawn.size() > longestTemplated) return sources;
  for (const Template& known : templates_) {
    if (sources.size() >= mostReadings || !drawn.contains(known.longestLiteral)) continue;
    if (const QRegularExpressionMatch match = known.pattern.match(drawn); match.hasMatch())
      sources += filledIn(known, match, depth);
  }
  return sources;
}

// A dialog's text has a line for each label, and a row's has tabs between its cells. One text may span several lines.
QStringList Phrasebook::sourcesByPieces(const QString& drawn, QChar separator) const {
  constexpr qsizetype mostLinesOfOneText = 12;
  const QStringList pieces = drawn.split(separator);
  QList<QStringList> readings;
  for (qsizetype at = 0, count = 1; at < pieces.size(); at += count) {
    QStringList own = sourcesOfPhrase(pieces[at], 0);
    if (separator == u'\n' && pieces[at].contains(u'\t')) own = sourcesByPieces(pieces[at], u'\t') + own;
    count = 1;
    for (qsizetype more = 2; separator == u'\n' && more <= std::min(mostLinesOfOneText, pieces.size() - at); ++more) {
      const QString joined = pieces.mid(at, more).join(separator);
      const auto spansThem = [&](const Template& known) {
        return known.source.count(u'\n') == more - 1 && joined.contains(known.longestLiteral) &&
               known.pattern.match(joined).hasMatch();
      };
      if (!phrases_.contains(joined) && std::ranges::none_of(templates_, spansThem)) continue;
      own = sourcesOfPhrase(joined, 0);
      count = more;
    }
    readings.append(own.isEmpty() ? QStringList{pieces.mid(at, count).join(separator)} : own);
  }
  QStringList wholes;
  for (qsizetype choice = 0; choice < mostReadings; ++choice) {
    QStringList chosen;
    for (const QStringList& own : readings) chosen.append(own.value(choice, own.first()));
    wholes.append(chosen.join(separator));
  }
  wholes.removeDuplicates();
  return wholes;
}

QStringList Phrasebook::sourcesOf(const QString& drawn) {
  constexpr qsizetype mostAnswersKept = 20'000;
  if (const auto known = answers_.constFind(drawn); known != answers_.constEnd()) return *known;
  const QString read = asRead(drawn);
  QStringList sources = phrases_.value(read).sources;
  if (sources.isEmpty() && (read.contains(u'\n') || read.contains(u'\t'))) sources = sourcesByPieces(read, u'\n');
  sources += sourcesOfPhrase(read, 0);
  sources.removeDuplicates();
  // A text that is its own source needs no other reading first.
  if (!sources.isEmpty() && sources.first() != read) sources.removeAll(read);
  if (sources == QStringList{read}) sources.clear();
  if (answers_.size() > mostAnswersKept) answers_.clear();
  return answers_[drawn] = sources;
}

TextOrigin Phrasebook::originOf(const QString& drawn) const {
  const QString read = asRead(drawn);
  for (const QString& form : {read, tidyName(read)}) {
    if (const auto phrase = phrases_.constFind(form); phrase != phrases_.constEnd()) return phrase->origin;
  }
  for (const Template& known : templates_) {
    const bool hasWords = std::ranges::any_of(known.longestLiteral, [](QChar c) { return c.isLetter(); });
    if (hasWords && read.contains(known.longestLiteral) && known.pattern.match(read).hasMatch()) return known.origin;
  }
  return TextOrigin::Unknown;
}

}  // namespace uit::probe
