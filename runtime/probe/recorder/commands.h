// The other ways to give the command that a key or a button has just given. They are readings for patterns only.
#pragma once

#include <QKeyEvent>

#include "runtime/probe/recorder/journal.h"

namespace uit::probe::recorder {

// A dialog's own buttons are answers. Its other buttons, and a wizard's, can be read as such.
Readings buttonReadings(Finder& finder, const NamedElement& named);
// For the action or the button that a shortcut has reached.
Readings shortcutReadings(Finder& finder, QObject* receiver);
// The shortcuts of the menu bar's item with this path.
Readings shortcutsOfMenuItem(Finder& finder, const Path& path);
// The item of the topmost menu that this key is the only mnemonic of. Null if there is none.
ElementPtr itemWithMnemonic(Finder& finder, const QKeyEvent& event);
// The click that Enter or Space stands for: on a popup's current item, the focused button or a dialog's default one.
Readings clickReadingsOfKey(Finder& finder, const QKeyEvent& event);

}  // namespace uit::probe::recorder
