// What a control's caption can get wrong: it is missing, it is not translated, or its key is taken.
#include <QKeySequence>
#include <QRegularExpression>
#include <algorithm>

#include "runtime/probe/core/sight.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/translations.h"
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

// Abbreviations such as OK and PDF are the same in most languages, and so are versions and copyright lines.
bool needsTranslation(const QString& text) {
  static const QRegularExpression word("[A-Za-z][a-z]{2}");
  static const QRegularExpression sameEverywhere(R"(\d\.\d|©)");
  return text.contains(word) && !text.contains(sameEverywhere);
}

// Qt gives a screen reader the title of a group box as the name of a widget that is directly in it.
bool isNamedByGroupBox(const Element& element) {
  const QObject* parent = element.object()->parent();
  return parent && parent->inherits("QGroupBox") && !parent->property("title").toString().isEmpty();
}

// A file, an address or a name in a program is data, wherever it is shown.
bool looksLikeData(const QString& text) {
  static const QRegularExpression mark(R"([/\\@_]|\w\.\w|[a-z][A-Z]|^[a-z]|\d)");
  return text.contains(mark);
}

// Only in these places is a text that never went through tr() more likely a caption than data.
bool isPlaceOfCaption(const Element& element, const QString& text) {
  static const QRegularExpression sentence(R"(:$|\b(the|to|is|are|of|for|no|not|your?|please)\b)",
                                           QRegularExpression::CaseInsensitiveOption);
  if (element.role == Role::Label) return element.labelled() || text.contains(sentence);
  if (element.role == Role::Tab) return element.area(Aim::CloseButton).isEmpty();
  // The items that one chooses among are often documents, styles or languages.
  if (element.role == Role::Menuitem) return !element.state(State::Checked);
  return element.role != Role::Header;
}

}  // namespace

void findUntranslated(SurveyedWindow& window, Flaws& flaws) {
  constexpr Roles captioned{Role::Label, Role::Button, Role::Toggle,   Role::Checkbox, Role::Radio,
                            Role::Tab,   Role::Header, Role::Menuitem, Role::Section};
  if (!isTranslating()) return;
  for (const ElementPtr& element : withHeaders(window)) {
    const QString text = captioned.has(element->role) ? element->title() : QString();
    if (!needsTranslation(text) || (element->parent && element->parent->title() == text)) continue;
    const TextOrigin origin = originOf(text);
    if (origin == TextOrigin::LacksTranslation) {
      flaws.push_back({IncidentKind::Untranslated, element, "has no translation"});
    } else if (origin == TextOrigin::Unknown && sourceTextsOf(text).isEmpty() && !looksLikeData(text) &&
               isPlaceOfCaption(*element, text.trimmed())) {
      flaws.push_back({IncidentKind::Untranslated, element, "never went through tr()"});
    }
  }
}

void findUnnamedControls(SurveyedWindow& window, Flaws& flaws) {
  for (const ElementPtr& element : window.elements) {
    if (!isControl(*element) || isView(*element) || element->area(Aim::Body).isEmpty()) continue;
    // A disabled one may be a blank that holds a place.
    if (element->isIn(State::Enabled) && window.finder.screen.namesOf(*element).isEmpty() &&
        !isNamedByGroupBox(*element))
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
