// Items of the app's own making.
#include <algorithm>

#include "runtime/probe/core/accessible_roles.h"
#include "runtime/probe/core/accessible_view.h"
#include "runtime/probe/core/adapter_plugins.h"
#include "runtime/probe/core/web_pages.h"
#include "runtime/probe/quick/item.h"

namespace uit::probe::quick {
namespace {

// An item that is no control, but tells screen readers what it is, or takes clicks.
class PlainItem : public Item, public HasText {
 public:
  PlainItem(QQuickItem* item, Role role, QObject* accessible) : Item(item, role), accessible_(accessible) {}

  std::optional<bool> state(State state) const override {
    const auto says = [&](const char* name) { return accessible_ && accessible_->property(name).toBool(); };
    if (state == State::Checked && (says("checkable") || is(Role::Checkbox) || is(Role::Radio)))
      return says("checked") || get("checked").toBool();
    if (state == State::Checked && get("checked").isValid()) return get("checked").toBool();
    if (state == State::Selected) return says("selected") || get("selected").toBool();
    if (state == State::Enabled && role == Role::Clickable) {
      const QQuickItem* area = firstOfClass(item(), {"QQuickMouseArea"});
      if (area && !area->property("enabled").toBool()) return false;
    }
    return Item::state(state);
  }
  QString text() const override { return get("text").isValid() ? get("text").toString() : firstTextIn(item()); }
  QString value() const override { return get("value").isValid() ? get("value").toString() : text(); }

 private:
  QPointer<QObject> accessible_;
};

// It tells screen readers that it is a list, a table, a tree or a chart.
class ViewItem : public PlainItem, public HasLateChildren {
 public:
  using PlainItem::PlainItem;

  void addLateChildren(Elements& children) override {
    addAccessibleView(shared_from_this(), QAccessible::queryAccessibleInterface(item()), children);
  }
};

class WebItem : public PlainItem, public HasLateChildren {
 public:
  using PlainItem::PlainItem;

  void addLateChildren(Elements& children) override { children.push_back(webContentOf(shared_from_this())); }
};

bool fillsParent(const QQuickItem* area) {
  const QQuickItem* parent = area->parentItem();
  const bool isFrame =
      !parent || !parent->parentItem() || parent->inherits("QQuickContentItem") || parent->inherits("QQuickLayout");
  return !isFrame && area->width() >= parent->width() && area->height() >= parent->height();
}

}  // namespace

// A mouse area that fills its parent makes the parent the thing to click.
bool isClickable(const QQuickItem* item) {
  const auto isArea = [](const QQuickItem* one) {
    return one->inherits("QQuickMouseArea") && one->acceptedMouseButtons();
  };
  if (isArea(item)) return !fillsParent(item);
  if (childOfClass(item, "QQuickTapHandler")) return true;
  return std::ranges::any_of(item->childItems(), [&](const QQuickItem* child) {
    return child->isVisible() && isArea(child) && fillsParent(child);
  });
}

ElementPtr adaptPlainItem(QQuickItem* item) {
  QObject* accessible = childOfClass(item, "QQuickAccessibleAttached");
  const QAccessibleInterface* taught =
      isDescribedByPlugin(*item) ? QAccessible::queryAccessibleInterface(item) : nullptr;
  const auto attached = static_cast<QAccessible::Role>(accessible ? accessible->property("role").toInt() : 0);
  const QAccessible::Role spoken = taught ? taught->role() : attached;
  const Role told = roleOfAccessible(spoken);
  const bool clickable = isClickable(item);
  const Role role = told == Role::Element && clickable ? Role::Clickable : told;
  ElementPtr element = isAccessibleView(spoken)                ? std::make_shared<ViewItem>(item, role, accessible)
                       : item->inherits("QQuickWebEngineView") ? std::make_shared<WebItem>(item, role, accessible)
                                                               : std::make_shared<PlainItem>(item, role, accessible);
  if (clickable) element->alsoRoles.add(Role::Clickable);
  return element;
}

}  // namespace uit::probe::quick
