// Qt asks its translators in turn, the newest first. One of the probe's is kept first: it asks the others and notes
// their answer. Another stays last, and so hears of each text that none of them knows.
#include "runtime/probe/core/translations.h"

#include <QCoreApplication>
#include <QLocale>
#include <QMutex>
#include <QScopedValueRollback>
#include <QSet>
#include <QTranslator>
#include <QXmlStreamReader>

#include "runtime/probe/core/notices.h"
#include "runtime/probe/core/phrasebook.h"
#include "runtime/probe/core/pseudo_language.h"

namespace uit::probe {
namespace {

struct Lookup {
  bool isRunning = false;
  bool reachedLast = false;
};
thread_local Lookup currentLookup;

struct Translation {
  QString source;
  QString text;
  int count = -1;
  bool isAnswered = false;
  bool isId = false;

  bool operator==(const Translation&) const = default;
};
std::size_t qHash(const Translation& one, std::size_t seed) {
  return qHashMulti(seed, one.source, one.text, one.count);
}

class LastTranslator : public QTranslator {
 public:
  QString translate(const char* /*context*/, const char* /*source*/, const char* /*note*/,
                    int /*count*/) const override {
    currentLookup.reachedLast = true;
    return {};
  }
};

// It calls itself empty, so that installing it sends the app no LanguageChange.
class FirstTranslator : public QTranslator {
 public:
  explicit FirstTranslator(QString language) : language(std::move(language)) {
    QCoreApplication::installTranslator(&last_);
    QCoreApplication::installTranslator(this);
    qApp->installEventFilter(this);
  }

  QString translate(const char* context, const char* source, const char* note, int count) const override {
    if (currentLookup.isRunning || qstrcmp(source, "QT_LAYOUT_DIRECTION") == 0) return {};
    const QScopedValueRollback lookup(currentLookup, Lookup{.isRunning = true});
    Translation seen{QString::fromUtf8(source), QCoreApplication::translate(context, source, note, count), count};
    seen.isAnswered = !currentLookup.reachedLast;
    seen.isId = context == nullptr;
    // Qt reads the names of keys back from their translations.
    if (language == u"pseudo" && qstrcmp(context, "QShortcut") != 0) {
      seen.text = inPseudoLanguage(seen.text);
      seen.isAnswered = true;
    }
    const QMutexLocker lock(&mutex_);
    if (seen.isAnswered && !std::exchange(hasTranslated_, true)) sendNotice(wire::TranslatedNotice{});
    if (!known_.contains(seen)) unread_.append(*known_.insert(seen));
    return seen.text;
  }

  bool hasTranslated() const {
    const QMutexLocker lock(&mutex_);
    return hasTranslated_;
  }

  Phrasebook& phrasebook() {
    QMutexLocker lock(&mutex_);
    const QList<Translation> unread = std::exchange(unread_, {});
    lock.unlock();
    for (const Translation& seen : unread) {
      const QStringList english = seen.isId ? englishOfIds.value(seen.source) : QStringList();
      for (QString source : english.isEmpty() ? QStringList{seen.source} : english) {
        if (seen.count >= 0)
          source.replace("%n", QString::number(seen.count)).replace("%Ln", QLocale().toString(seen.count));
        phrasebook_.add(source, seen.text, seen.isAnswered ? TextOrigin::Translated : TextOrigin::LacksTranslation);
      }
    }
    return phrasebook_;
  }

  const QString language;
  QHash<QString, QStringList> englishOfIds;

 protected:
  // Qt does not tell of a translator that is installed while it is empty, and loaded afterwards. Apps do that before
  // they build their first window, so the first events of all are taken as a cue too.
  bool eventFilter(QObject* receiver, QEvent* event) override {
    constexpr int mostCues = 200;
    const bool isCue =
        cues_ < mostCues && (cues_ < mostCues / 2 || (event->type() == QEvent::Create && !receiver->parent()));
    cues_ += isCue ? 1 : 0;
    // To remove it first would send a LanguageChange. Its further places in the list answer nothing.
    if (!currentLookup.isRunning && (isCue || (receiver == qApp && event->type() == QEvent::LanguageChange)))
      QCoreApplication::installTranslator(this);
    return false;
  }

 private:
  LastTranslator last_;
  mutable QMutex mutex_;
  mutable QSet<Translation> known_;
  mutable QList<Translation> unread_;
  mutable bool hasTranslated_ = false;
  Phrasebook phrasebook_;
  int cues_ = 0;
};

// Never destroyed: the app may translate until its last line.
FirstTranslator* firstTranslator = nullptr;

}  // namespace

void watchTranslations(const QString& language) {
  if (!language.isEmpty()) firstTranslator = new FirstTranslator(language);
}

void learnSourceTexts(const QByteArray& translationFile) {
  QXmlStreamReader xml(translationFile);
  QString id;
  bool isEnglish = false;
  bool isPlural = false;
  while (firstTranslator && !xml.atEnd()) {
    if (xml.readNext() != QXmlStreamReader::StartElement) continue;
    if (xml.name() == u"TS") isEnglish = QLocale(xml.attributes().value("language")).language() == QLocale::English;
    if (xml.name() == u"message") {
      id = xml.attributes().value("id").toString();
      isPlural = xml.attributes().value("numerus") == u"yes";
    }
    // What English users see is the English translation, if there is one.
    const bool isTranslation = isEnglish && xml.name() == QLatin1String(isPlural ? "numerusform" : "translation");
    if (id.isEmpty() || (xml.name() != u"source" && !isTranslation)) continue;
    const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
    QStringList& known = firstTranslator->englishOfIds[id];
    if (!text.isEmpty() && !known.contains(text)) known.insert(isTranslation ? 0 : known.size(), text);
  }
}

bool hasLanguage() { return firstTranslator != nullptr; }

bool hasTranslatedAnything() { return hasLanguage() && firstTranslator->hasTranslated(); }

bool isTranslating() { return hasLanguage() && firstTranslator->language.section(u'_', 0, 0) != u"en"; }

QStringList sourceTextsOf(const QString& drawn) {
  return hasLanguage() && !drawn.isEmpty() ? firstTranslator->phrasebook().sourcesOf(drawn) : QStringList();
}

QString sourceTextOf(const QString& drawn) { return sourceTextsOf(drawn).value(0, drawn); }

TextOrigin originOf(const QString& drawn) {
  return hasLanguage() ? firstTranslator->phrasebook().originOf(drawn) : TextOrigin::Unknown;
}

}  // namespace uit::probe
