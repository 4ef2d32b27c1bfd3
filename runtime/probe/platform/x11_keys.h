// The offscreen platform has the standard keys of Windows, and no public way to choose others.
#pragma once

#include <QKeySequence>
#include <optional>

namespace uit::probe {

// Gives the app the standard keys of X11. It must not have asked for any yet.
void useStandardKeysOfX11();
// Throws a CAPABILITY_GAP if that has not worked with the app's Qt.
void expectStandardKeys();

// What the offscreen platform has in place of a shortcut. Nothing if that is the same, or if the app has spelt the
// shortcut out and not taken it from a standard key.
std::optional<QKeySequence> offscreenShortcutFor(const QKeySequence& shortcut);
// The same for the text of an item, such as "Redo\tCtrl+Shift+Z", as Qt's editors make them for their menus.
std::optional<QString> offscreenTextFor(const QString& text);

}  // namespace uit::probe
