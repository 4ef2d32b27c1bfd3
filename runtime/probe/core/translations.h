// Under `--language`, the way back from what is drawn to the source texts that a test is written in.
#pragma once

#include <QStringList>
#include <algorithm>

namespace uit::probe {

// Before the app's own code runs. With no language, nothing here does anything.
void watchTranslations(const QString& language);
// The English of the ids that the app gives to qtTrId, from the content of a .ts file.
void learnSourceTexts(const QByteArray& translationFile);

// Whether the app runs under `--language` at all.
bool hasLanguage();
bool hasTranslatedAnything();
// Whether the language is one other than English.
bool isTranslating();

// The other ways to read a drawn text, likeliest first. Two sources may have one translation.
QStringList sourceTextsOf(const QString& drawn);
// The likeliest, or the drawn text itself.
QString sourceTextOf(const QString& drawn);

// Whether `holds` is true of the drawn text or of a source text of it.
template <class Predicate>
bool holdsInAnyLanguage(const QString& drawn, const Predicate& holds) {
  return holds(drawn) || (hasLanguage() && std::ranges::any_of(sourceTextsOf(drawn), holds));
}

enum class TextOrigin {
  Translated,
  // It went through tr(), and no translator answered.
  LacksTranslation,
  Unknown
};
TextOrigin originOf(const QString& drawn);

}  // namespace uit::probe
