// What a control's caption can get wrong: it is missing, it is not translated, or its key is taken.
#include <QGuiApplication>
#include <QKeySequence>
#include <QRegularExpression>
#include <algorithm>

#include "runtime/probe/core/sight.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/survey/audit.h"

namespace uit::probe::survey {
namespace {

void addClash(QHash<QString, ElementPtr>& owners, const QString& keys, const ElementPtr& element, Flaws& flaws) {
  const ElementPtr first = owners.value(keys);
  if (!first) {
    owners.insert(keys, element);
  } else {
    flaws.push_back({IncidentKind::ShortcutClash, element, "has the same key, " + keys.toStdString() + ", as", first});
  }
}

}  // namespace

void findUnnamedControls(SurveyedWindow& window, Flaws& flaws) {
  for (const ElementPtr& element : window.elements) {
    if (!isControl(*element) || isView(*element) || element->area(Aim::Body).isEmpty()) continue;
    // A disabled one may be a blank that holds a place.
    if (element->isIn(State::Enabled) && window.finder.screen.namesOf(*element).isEmpty())
      flaws.push_back({IncidentKind::UnnamedControl, element, "has no name for a screen reader"});
  }
}

void findShortcutClashes(SurveyedWindow& window, Flaws& flaws) {
  // An open menu has its letters to itself. The menu bar shares them with the window or the popup that it is in.
  std::map<std::pair<const Element*, int>, QHash<QString, ElementPtr>> scopes;
  for (const ElementPtr& element : window.elements) {
    const QKeySequence mnemonic = QKeySequence::mnemonic(rawCaptionOf(*element));
    if (mnemonic.isEmpty() || element->state(State::Enabled) == false) continue;
    const Element* menu = menuOf(*element);
    const bool isInMenu = menu && menu->role == Role::Menu;
    auto& owners = scopes[{isInMenu ? menu : nullptr, element->layer}];
    addClash(owners, (isInMenu ? QKeySequence(mnemonic[0].key()) : mnemonic).toString(), element, flaws);
  }
  QHash<QString, QString> actions;
  for (const Shortcut& shortcut : shortcutsIn(*window.root)) {
    const std::string keys = shortcut.keys.toStdString();
    if (actions.contains(shortcut.keys)) {
      flaws.push_back({IncidentKind::ShortcutClash, window.root,
                       "has the shortcut " + keys + " for both " + inQuotes(actions[shortcut.keys]) + " and " +
                           inQuotes(shortcut.name)});
    } else if (const ElementPtr owner = scopes[{nullptr, window.root->layer}].value(shortcut.keys)) {
      flaws.push_back({IncidentKind::ShortcutClash, owner,
                       "has the same key, " + keys + ", as the action " + inQuotes(shortcut.name)});
    }
    actions.insert(shortcut.keys, shortcut.name);
  }
}

}  // namespace uit::probe::survey
