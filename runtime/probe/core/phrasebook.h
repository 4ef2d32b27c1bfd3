// The texts that the app has translated, looked up by what is drawn.
#pragma once

#include <QHash>
#include <QRegularExpression>

#include "runtime/probe/core/translations.h"

namespace uit::probe {

// Qt's %1, and the {name} and %s of Python.
const QRegularExpression& placeholderPattern();

class Phrasebook {
 public:
  // As tr() has them, with their mnemonics, markup and placeholders.
  void add(const QString& source, const QString& translation, TextOrigin origin);

  QStringList sourcesOf(const QString& drawn);
  TextOrigin originOf(const QString& drawn) const;

 private:
  struct Phrase {
    QStringList sources;
    TextOrigin origin = TextOrigin::LacksTranslation;
  };
  // A translation that has placeholders.
  struct Template {
    QString source;
    QRegularExpression pattern;
    // For each group of the pattern.
    QStringList placeholders;
    QString longestLiteral;
    TextOrigin origin;
  };

  void addForm(const QString& source, const QString& translation, TextOrigin origin);
  QStringList sourcesOfPhrase(const QString& drawn, int depth) const;
  QStringList filledIn(const Template& known, const QRegularExpressionMatch& match, int depth) const;
  QStringList sourcesByPieces(const QString& drawn, QChar separator) const;

  QHash<QString, Phrase> phrases_;
  // Those that say most come first.
  QList<Template> templates_;
  QHash<QString, QStringList> answers_;
};

}  // namespace uit::probe
