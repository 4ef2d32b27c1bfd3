// Items of the app's own making.
#include <algorithm>

#include "runtime/probe/core/accessible_roles.h"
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
  const Role told = accessible ? roleOfAccessible(static_cast<QAccessible::Role>(accessible->property("role").toInt()))
                               : Role::Element;
  const bool clickable = isClickable(item);
  auto element =
      std::make_shared<PlainItem>(item, told == Role::Element && clickable ? Role::Clickable : told, accessible);
  if (clickable) element->alsoRoles.add(Role::Clickable);
  return element;
}

}  // namespace uit::probe::quick
