// Keys as scripts name them.
#pragma once

#include <QList>
#include <QString>

namespace uit::probe {

struct Key {
  int code = Qt::Key_unknown;
  // What it types.
  QString text;
  // The modifiers that are part of the key itself, as Shift is of a typed capital.
  Qt::KeyboardModifiers modifiers;
};

// The keys that go down together, modifiers first.
using Chord = QList<Key>;

// `Ctrl+K, Ctrl+C` is two chords. Throws BAD_INPUT.
QList<Chord> parseKeys(const QString& keys);
Key keyTyping(char32_t character);
Key namedKey(Qt::Key code);
// None for an ordinary key.
Qt::KeyboardModifier modifierOf(int code);

}  // namespace uit::probe
