#include "runtime/probe/core/keys.h"

#include <uit/failure.h>

#include <QHash>
#include <QKeySequence>
#include <QMetaEnum>
#include <QRegularExpression>

#include "runtime/probe/core/text.h"

namespace uit::probe {
namespace {

Key keyCalled(const QString& name, const QString& keys) {
  // Qt calls the platform's command key Control everywhere, and the main Enter key Return.
  static const QHash<QString, Qt::Key> aliases{
      {"mod", Qt::Key_Control},       {"ctrl", Qt::Key_Control},     {"control", Qt::Key_Control},
      {"shift", Qt::Key_Shift},       {"alt", Qt::Key_Alt},          {"option", Qt::Key_Alt},
      {"meta", Qt::Key_Meta},         {"cmd", Qt::Key_Meta},         {"command", Qt::Key_Meta},
      {"super", Qt::Key_Meta},        {"win", Qt::Key_Meta},         {"enter", Qt::Key_Return},
      {"numpadenter", Qt::Key_Enter}, {"arrowup", Qt::Key_Up},       {"arrowdown", Qt::Key_Down},
      {"arrowleft", Qt::Key_Left},    {"arrowright", Qt::Key_Right}, {"pageup", Qt::Key_PageUp},
      {"pagedown", Qt::Key_PageDown}, {"contextmenu", Qt::Key_Menu}, {"plus", Qt::Key_Plus},
      {"minus", Qt::Key_Minus},       {"comma", Qt::Key_Comma},      {"period", Qt::Key_Period}};
  const QList<uint> characters = name.toLower().toUcs4();
  if (characters.size() == 1) return keyTyping(characters.front());
  if (const auto alias = aliases.constFind(name.toLower()); alias != aliases.constEnd()) return namedKey(*alias);
  const QKeySequence sequence = QKeySequence::fromString(name);
  if (sequence.count() == 1 && sequence[0].key() != Qt::Key_unknown) return namedKey(sequence[0].key());
  const QMetaEnum codes = QMetaEnum::fromType<Qt::Key>();
  const QString enumerator = QString("Key" + name).remove(u' ').remove(u'_');
  for (int index = 0; index < codes.keyCount(); ++index) {
    if (QString(codes.key(index)).remove(u'_').compare(enumerator, Qt::CaseInsensitive) == 0)
      return namedKey(static_cast<Qt::Key>(codes.value(index)));
  }
  throw Failure(Reason::BadInput, inQuotes(keys) + " is not a key or a shortcut: there is no key " + inQuotes(name),
                {R"(keys are written like "Enter", "ArrowDown", "F5" or "Ctrl+Shift+S")"});
}

}  // namespace

Key namedKey(Qt::Key code) {
  switch (code) {
    case Qt::Key_Return: return {code, "\r"};
    case Qt::Key_Enter: return {code, "\r", Qt::KeypadModifier};
    case Qt::Key_Tab: return {code, "\t"};
    case Qt::Key_Backspace: return {code, "\b"};
    case Qt::Key_Escape: return {code, "\x1b"};
    default: return {code, code < 0x7f ? QString(QChar(static_cast<int>(code))) : QString()};
  }
}

Key keyTyping(char32_t character) {
  if (character == U'\n' || character == U'\r') return namedKey(Qt::Key_Return);
  if (character == U'\t') return namedKey(Qt::Key_Tab);
  const bool isAscii = character >= 0x20 && character < 0x7f;
  return {isAscii ? static_cast<int>(QChar::toUpper(character)) : Qt::Key_unknown, QString::fromUcs4(&character, 1),
          isAscii && QChar::isUpper(character) ? Qt::ShiftModifier : Qt::NoModifier};
}

Qt::KeyboardModifier modifierOf(int code) {
  switch (code) {
    case Qt::Key_Shift: return Qt::ShiftModifier;
    case Qt::Key_Control: return Qt::ControlModifier;
    case Qt::Key_Alt: return Qt::AltModifier;
    case Qt::Key_Meta: return Qt::MetaModifier;
    default: return Qt::NoModifier;
  }
}

QList<Chord> parseKeys(const QString& keys) {
  if (keys == " ") return {{namedKey(Qt::Key_Space)}};
  // A `,` or `+` with no key before it is that key.
  static const QRegularExpression keyAndSeparator(R"(\s*(\S[^+,]*?)\s*([+,]|$))");
  QList<Chord> chords;
  QString separator = ",";
  for (const QRegularExpressionMatch& match : keyAndSeparator.globalMatch(keys)) {
    if (separator == ",") chords.emplace_back();
    Key key = keyCalled(match.captured(1), keys);
    // A shortcut outside ASCII needs its letter's code.
    if (key.code == Qt::Key_unknown && !key.text.isEmpty())
      key.code = static_cast<int>(key.text.toUpper().toUcs4().front());
    chords.last().append(key);
    separator = match.captured(2);
  }
  if (!separator.isEmpty())
    throw Failure(Reason::BadInput, inQuotes(keys) + " is not a key or a shortcut: a key is missing");
  return chords;
}

}  // namespace uit::probe
