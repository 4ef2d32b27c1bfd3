// Keys that the recorder treats alike.
#pragma once

#include <QKeyEvent>
#include <QKeySequence>

namespace uit::probe::recorder {

inline bool isEnterKey(const QKeyEvent& event) { return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter; }

// The arrows, Home, End, Page Up and Page Down.
inline bool isNavigationKey(const QKeyEvent& event) {
  return event.key() >= Qt::Key_Home && event.key() <= Qt::Key_PageDown;
}

// AltGr, the dead keys and those of input methods.
inline bool isComposingKey(const QKeyEvent& event) {
  return event.key() >= Qt::Key_AltGr && event.key() <= Qt::Key_Dead_Longsolidusoverlay;
}

// As in "Ctrl+Shift+". Empty for none.
inline QString prefixOfModifiers(Qt::KeyboardModifiers held) {
  return QKeySequence(static_cast<int>(held) | 'A').toString().chopped(1);
}

}  // namespace uit::probe::recorder
