// Widgets that the app paints itself. What they tell a screen reader is what the probe knows of them.
#include <QAbstractScrollArea>
#include <QAccessible>
#include <QLibrary>
#include <QScrollBar>
#include <numeric>

#include "runtime/probe/core/accessible_roles.h"
#include "runtime/probe/core/accessible_view.h"
#include "runtime/probe/core/adapter_plugins.h"
#include "runtime/probe/core/scrolling.h"
#include "runtime/probe/core/toolkit.h"
#include "runtime/probe/core/web_pages.h"
#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

// The unit of its scroll bars is the app's own, so the value that shows the part is searched for.
bool scrollUntilShown(QAbstractScrollArea& area, const std::function<QRect()>& place) {
  const QRect room = Widget::onScreen(area.viewport(), area.viewport()->rect());
  const QRect before = place();
  const auto search = [&](QScrollBar& bar, const auto& overshoot) {
    for (int low = bar.minimum(), high = bar.maximum(); overshoot() != 0 && low <= high;) {
      const int middle = std::midpoint(low, high);
      bar.setValue(middle);
      overshoot() > 0 ? low = middle + 1 : high = middle - 1;
    }
  };
  search(*area.verticalScrollBar(),
         [&] { return distanceToShow(place().top() - room.top(), place().height(), room.height()); });
  search(*area.horizontalScrollBar(), [&] {
    return (area.isRightToLeft() ? -1 : 1) *
           distanceToShow(place().left() - room.left(), place().width(), room.width());
  });
  return place() != before;
}

// It tells screen readers that it is a list, a table, a tree or a chart.
template <class Base>
class ViewHost : public Base, public HasLateChildren, public ScrollsToParts {
 public:
  using Base::Base;

  void addLateChildren(Elements& children) override {
    addAccessibleView(this->shared_from_this(), QAccessible::queryAccessibleInterface(this->widget()), children);
  }
  bool scrollToPart(const std::function<QRect()>& place) override {
    auto* area = qobject_cast<QAbstractScrollArea*>(this->widget());
    const bool scrolled = area && scrollUntilShown(*area, place);
    const QRect local(this->widget()->mapFromGlobal(place().topLeft()), place().size());
    return Widget::bringIntoView(this->widget(), local) || scrolled;
  }
};

class WebHost : public Widget, public HasLateChildren {
 public:
  using Widget::Widget;

  void addLateChildren(Elements& children) override { children.push_back(webContentOf(shared_from_this())); }
};

template <class Base>
class Accessible : public Base, public HasText, public HasRange, public SetsNumber, public EditsText {
 public:
  template <class Subject>
  Accessible(const Subject& subject, QAccessibleInterface* interface)
      : Base(subject, roleOfAccessible(interface->role())), id_(QAccessible::uniqueId(interface)) {}

  void addChildren(Elements& children, bool hiddenToo) override;
  QString title() const override {
    return this->role == Role::Window ? Base::title() : interface()->text(QAccessible::Name);
  }
  QString text() const override {
    if (QAccessibleTextInterface* content = interface()->textInterface())
      return content->text(0, content->characterCount());
    const QString shown = interface()->text(QAccessible::Value);
    return shown.isEmpty() && !this->is(Role::Field) ? title() : shown;
  }
  QString value() const override {
    QAccessibleValueInterface* number = interface()->valueInterface();
    return number ? number->currentValue().toString() : text();
  }
  bool hasRange() const override { return interface()->valueInterface() != nullptr; }
  Range range() const override {
    const QAccessibleValueInterface* number = interface()->valueInterface();
    return {number->minimumValue().toDouble(), number->maximumValue().toDouble()};
  }
  std::optional<bool> state(State state) const override {
    const QAccessible::State own = interface()->state();
    switch (state) {
      case State::Enabled: return !own.disabled && Base::state(state).value_or(true);
      case State::Focused: return own.focused || Base::state(state).value_or(false);
      case State::Selected: return own.selected != 0;
      case State::Checked: return own.checkable || own.checked ? std::optional<bool>(own.checked) : std::nullopt;
      case State::Partial: return own.checkStateMixed != 0;
      case State::Readonly: return this->is(Role::Field) ? std::optional<bool>(own.readOnly) : std::nullopt;
      case State::Expanded: return own.expandable ? std::optional<bool>(own.expanded) : std::nullopt;
    }
    return std::nullopt;
  }
  void setNumber(double number) override { interface()->valueInterface()->setCurrentValue(number); }
  void selectAll() override {
    if (QAccessibleTextInterface* content = interface()->textInterface())
      content->setSelection(0, 0, content->characterCount());
  }
  void setText(const QString& text) override { interface()->setText(QAccessible::Value, text); }

 protected:
  QAccessibleInterface* interface() const {
    QAccessibleInterface* found = QAccessible::accessibleInterface(id_);
    if (!found || !found->isValid()) throwGone();
    return found;
  }

  QAccessible::Id id_;
};

// A piece of such a widget that is no object of its own.
class PaintedPart : public Accessible<Part>, public TakesClicks {
 public:
  PaintedPart(const ElementPtr& owner, QAccessibleInterface* interface) : Accessible(owner, interface) { layer = 0; }

  Identity identity() const override { return {object(), Role::Item, id_}; }
  bool showsInParent() const override { return !interface()->state().invisible; }
  QRect rect() const override { return interface()->rect(); }
  Hit hitAt(QPoint point) const override { return hitOnPaintedPart(*owner, point); }
  void click() override {
    QAccessibleActionInterface* actions = interface()->actionInterface();
    if (!actions || actions->actionNames().isEmpty()) lacks("be clicked directly");
    actions->doAction(actions->actionNames().first());
  }
};

// Such as the legend of a plot.
class PaintedView : public PaintedPart, public HasLateChildren {
 public:
  using PaintedPart::PaintedPart;

  void addLateChildren(Elements& children) override { addAccessibleView(shared_from_this(), interface(), children); }
};

template <class Base>
void Accessible<Base>::addChildren(Elements& children, bool hiddenToo) {
  constexpr int mostCellsWalked = 2000;
  Base::addChildren(children, hiddenToo);
  if (interface()->tableInterface() && interface()->childCount() > mostCellsWalked) return;
  for (int i = 0; i < interface()->childCount(); ++i) {
    QAccessibleInterface* child = interface()->child(i);
    const bool isPainted = child && child->isValid() && (!child->object() || !child->object()->isWidgetType());
    if (!isPainted) continue;
    const ElementPtr self = this->shared_from_this();
    children.push_back(isAccessibleView(child->role()) ? std::make_shared<PaintedView>(self, child)
                                                       : std::make_shared<PaintedPart>(self, child));
  }
}

// A QQuickWidget. Linking its library would load Qt Quick into every app.
class SceneHost : public Widget {
 public:
  using Widget::Widget;

  void addChildren(Elements& children, bool hiddenToo) override {
    static const auto quickWindow = reinterpret_cast<QWindow* (*)(QWidget*)>(
        QLibrary::resolve("Qt6QuickWidgets", 6, "_ZNK12QQuickWidget11quickWindowEv"));
    if (!quickWindow) lacks("be looked into with this Qt");
    auto* scene = quickWindow(widget())->property("contentItem").value<QObject*>();
    for (Toolkit* toolkit : toolkits()) {
      if (ElementPtr content = scene ? toolkit->adapt(scene) : nullptr) children.push_back(std::move(content));
    }
    Widget::addChildren(children, hiddenToo);
  }
};

// What QWidget::createWindowContainer makes. It does not tell its window, but keeps that in its own place.
class WindowHost : public Widget {
 public:
  using Widget::Widget;

  void addChildren(Elements& children, bool /*hiddenToo*/) override {
    for (Toolkit* toolkit : window() ? toolkits() : std::vector<Toolkit*>()) toolkit->addEmbedded(window(), children);
    std::erase_if(children, [&](const ElementPtr& scene) {
      return !widget()->isVisible() || QRect(scene->window()->mapToGlobal(QPoint()), scene->window()->size()) != rect();
    });
  }
};

template <class Adapter, class... Arguments>
ElementPtr makeHost(const QAccessibleInterface* interface, Arguments... arguments) {
  if (interface && isAccessibleView(interface->role())) return std::make_shared<ViewHost<Adapter>>(arguments...);
  return std::make_shared<Adapter>(arguments...);
}

}  // namespace

ElementPtr adaptCustomWidget(QWidget* widget) {
  if (widget->inherits("QWindowContainer")) return std::make_shared<WindowHost>(widget);
  if (widget->inherits("QQuickWidget")) return std::make_shared<SceneHost>(widget);
  if (widget->inherits("QWebEngineView")) return std::make_shared<WebHost>(widget);
  const bool pointsAtIt = hasPointingCursor(widget);
  const Role plainRole = pointsAtIt ? Role::Clickable : Role::Element;
  const bool isTaught = isDescribedByPlugin(*widget);
  // Qt's own plain containers have nothing to tell.
  if (!isOfTheApp(widget) && !isTaught) return std::make_shared<Widget>(widget, plainRole);
  QAccessibleInterface* interface = QAccessible::queryAccessibleInterface(widget);
  if (widget->isWindow() && !isTaught) return makeHost<Widget>(interface, widget, plainRole);
  const bool isLeaf = !widget->findChild<QWidget*>();
  const bool speaks = interface && (roleOfAccessible(interface->role()) != Role::Element ||
                                    ((isLeaf || isTaught) && interface->childCount() > 0));
  ElementPtr element =
      speaks ? makeHost<Accessible<Widget>>(interface, widget, interface) : makeHost<Widget>(interface, widget);
  if (element->role == Role::Element && (isLeaf || pointsAtIt)) element->role = Role::Clickable;
  return element;
}

}  // namespace uit::probe::widgets
