// The keys that work in a window of widgets.
#include <QAbstractButton>
#include <QLabel>
#include <QMenu>
#include <QShortcut>
#include <QTabBar>
#include <QTabWidget>

#include "runtime/probe/core/text.h"
#include "runtime/probe/widgets/sight.h"
#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

bool worksAnywhere(Qt::ShortcutContext context) {
  return context == Qt::WindowShortcut || context == Qt::ApplicationShortcut;
}

void addKeys(const QList<QKeySequence>& sequences, const QString& name, QList<Shortcut>& shortcuts) {
  QStringList spellings;
  for (const QKeySequence& keys : sequences) spellings.append(keys.toString());
  spellings.removeAll(QString());
  spellings.removeDuplicates();
  for (const QString& keys : spellings) shortcuts.append({keys, name});
}

void addActions(const QWidget* holder, QSet<const QAction*>& seen, QList<Shortcut>& shortcuts) {
  for (const QAction* action : holder->actions()) {
    if (!action->isEnabled() || !action->isVisible() || seen.contains(action)) continue;
    seen.insert(action);
    if (action->menu()) addActions(action->menu(), seen, shortcuts);
    if (worksAnywhere(action->shortcutContext()))
      addKeys(action->shortcuts(), withoutMnemonic(action->text()), shortcuts);
  }
}

}  // namespace

QString rawCaptionOfWidget(const Element& element) {
  const QObject* object = element.object();
  if (element.role == Role::Menuitem) {
    const QAction* action = actionOfMenuItem(element);
    return action ? action->text() : QString();
  }
  if (element.role == Role::Tab) {
    const auto* tabs = qobject_cast<const QTabWidget*>(object);
    const QTabBar* bar = tabs ? tabs->tabBar() : qobject_cast<const QTabBar*>(object);
    return bar ? bar->tabText(static_cast<int>(element.identity().row)) : QString();
  }
  if (dynamic_cast<const Part*>(&element)) return {};
  if (const auto* label = qobject_cast<const QLabel*>(object)) return label->buddy() ? label->text() : QString();
  // A button's text gives it a shortcut, unless the app has set another.
  if (const auto* button = qobject_cast<const QAbstractButton*>(object))
    return button->shortcut() == QKeySequence::mnemonic(button->text()) ? button->text() : QString();
  return object->inherits("QGroupBox") ? object->property("title").toString() : QString();
}

QList<Shortcut> shortcutsInWidgets(const QWidget* window) {
  QList<Shortcut> shortcuts;
  QSet<const QAction*> seen;
  QList<const QWidget*> widgets = window->findChildren<const QWidget*>();
  widgets.prepend(window);
  for (const QWidget* widget : widgets) {
    // Each document of an MDI area has its shortcuts to itself.
    bool isInDocument = false;
    for (const QWidget* outer = widget; outer; outer = outer->parentWidget())
      isInDocument |= outer->inherits("QMdiSubWindow");
    if (!widget->isVisible() || !widget->isEnabled() || widget->window() != window || isInDocument) continue;
    addActions(widget, seen, shortcuts);
    for (const QShortcut* shortcut : widget->findChildren<QShortcut*>(Qt::FindDirectChildrenOnly)) {
      if (shortcut->isEnabled() && worksAnywhere(shortcut->context()))
        addKeys(shortcut->keys(), shortcut->objectName().isEmpty() ? "a QShortcut" : shortcut->objectName(), shortcuts);
    }
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    if (button && button->shortcut() != QKeySequence::mnemonic(button->text()))
      addKeys({button->shortcut()}, withoutMnemonic(button->text()), shortcuts);
  }
  return shortcuts;
}

}  // namespace uit::probe::widgets
