#include "runtime/probe/core/sight.h"

#include <QFileInfo>
#include <algorithm>

#include "runtime/probe/core/screen.h"
#include "runtime/probe/core/toolkit.h"
#include "runtime/probe/core/web_pages.h"
#include "runtime/probe/core/words.h"

namespace uit::probe {
namespace {

constexpr Roles customRoles{Role::Element, Role::Clickable};

std::vector<Sight*> sights() {
  std::vector<Sight*> all;
  for (Toolkit* toolkit : toolkits()) {
    if (Sight* sight = toolkit->sight()) all.push_back(sight);
  }
  return all;
}

QString paintedTextOf(const Element& element, Sight::Extent extent) {
  QString text;
  for (Sight* sight : sights()) text += sight->paintedText(element, extent);
  return text;
}

}  // namespace

void findText(const Elements& elements, const Query& query, Elements& found) {
  for (Sight* sight : sights()) sight->findText(elements, query, found);
}

bool isSelfPainted(const Element& element) {
  constexpr Roles controls{Role::Button, Role::Toggle, Role::Checkbox, Role::Radio, Role::Label};
  if (!element.showing || (!customRoles.has(element.role) && !controls.has(element.role))) return false;
  return element.as<PaintsText>() ||
         std::ranges::any_of(sights(), [&](Sight* sight) { return sight->isSelfPainted(element); });
}

QString rawCaptionOf(const Element& element) {
  QString caption;
  for (Sight* sight : sights()) caption += sight->rawCaptionOf(element);
  return caption;
}

QList<Shortcut> shortcutsIn(const Element& window) {
  QList<Shortcut> shortcuts;
  for (Sight* sight : sights()) shortcuts += sight->shortcutsIn(window);
  return shortcuts;
}

QStringList iconNamesOf(const Element& element) {
  QStringList names;
  for (Sight* sight : sights()) {
    for (const QString& source : sight->iconSourcesOf(element)) {
      // A theme name may have dots, as in org.kde.kate.
      const QString name = source.contains(u'/') ? QFileInfo(source).completeBaseName() : source;
      if (!name.isEmpty()) names.append(name.left(name.indexOf(u'@')));
    }
  }
  names.removeDuplicates();
  return names;
}

std::optional<bool> isTruncated(const ElementPtr& element, Screen& screen) {
  constexpr Roles untold{Role::Window, Role::Dialog, Role::Object, Role::Point, Role::Text};
  if (untold.has(element->role)) return std::nullopt;
  screen.adopt(element);
  const Elements elements = screen.withDescendants(element, Screen::Early);
  std::optional<bool> truncated;
  for (Sight* sight : sights()) truncated = truncated ? truncated : sight->isTruncated(elements);
  return truncated;
}

QString shownTextOf(const Element& element) {
  if (const auto* painter = element.as<PaintsText>()) return painter->readText(Reading::Shown);
  QString text = textOf(element);
  const bool isCustom = customRoles.has(element.role);
  // Rich text is painted with bullets and numbers that it does not hold.
  if (text.contains(u'\n') || !((isCustom && text.isEmpty()) || isSelfPainted(element))) return text;
  QString painted = paintedTextOf(element, Sight::Own);
  if (text.isEmpty()) return painted;
  if (painted.isEmpty() || paintsText(painted, text)) return text;
  const Elements alone{std::const_pointer_cast<Element>(element.shared_from_this())};
  const auto seesItCut = [&](Sight* sight) { return sight->isTruncated(alone).value_or(false); };
  return !isCustom && std::ranges::any_of(sights(), seesItCut) ? text : painted;
}

QString readableTextOf(const ElementPtr& element, Screen& screen, Reading reading) {
  if (const auto* painter = element->as<PaintsText>()) return painter->readText(Reading::All);
  constexpr Roles holders{Role::Dialog,    Role::Window,  Role::Popup,    Role::Section,
                          Role::Statusbar, Role::Element, Role::Clickable};
  const bool paints = reading != Reading::Model;
  const bool isCustom = customRoles.has(element->role);
  QStringList lines{isSelfPainted(*element) ? shownTextOf(*element) : textOf(*element)};
  if (paints && (isCustom || holders.has(element->role) || isSelfPainted(*element)))
    lines.append(paintedTextOf(*element, isCustom ? Sight::WithChildren : Sight::Own));
  if (holders.has(element->role)) {
    const Element* page = nullptr;
    for (const ElementPtr& inner : screen.withDescendants(element, paints ? Screen::LateToo : Screen::Early)) {
      if (page && isInside(*inner, *page)) continue;
      if (const auto* whole = inner->late ? inner->as<HasWholeText>() : nullptr) {
        lines.append(whole->wholeText());
        page = inner.get();
      }
      if (inner->role == Role::Label) lines.append(textOf(*inner));
      // A popup's list is all that it has.
      const auto* list = element->role == Role::Popup && isView(*inner) ? inner->as<PaintsText>() : nullptr;
      if (paints && list) lines.append(list->readText(Reading::All));
      if (paints && !isCustom && isSelfPainted(*inner)) lines.append(paintedTextOf(*inner, Sight::Own));
    }
  }
  lines.removeAll(QString());
  lines.removeDuplicates();
  return lines.join(u'\n');
}

}  // namespace uit::probe
