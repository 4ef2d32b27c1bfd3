#include "runtime/probe/steering/released_shortcuts.h"

#include "runtime/probe/core/toolkit.h"
#include "runtime/probe/platform/x11_keys.h"

namespace uit::probe {

ReleasedShortcuts::ReleasedShortcuts() {
  for (Toolkit* toolkit : toolkits()) {
    for (QAction* action : toolkit->actionsOfOpenMenus()) {
      const std::optional<QKeySequence> shortcut = offscreenShortcutFor(action->shortcut());
      const std::optional<QString> text = offscreenTextFor(action->text());
      if (shortcut || text) changed_.push_back({action, action->shortcuts(), action->text()});
      if (shortcut) action->setShortcut(*shortcut);
      if (text) action->setText(*text);
    }
  }
}

ReleasedShortcuts::~ReleasedShortcuts() {
  for (const Original& original : changed_) {
    if (original.action) original.action->setShortcuts(original.shortcuts);
    if (original.action) original.action->setText(original.text);
  }
}

}  // namespace uit::probe
