// Widgets that the app paints itself. What they tell a screen reader is what the probe knows of them.
#include <QAccessible>
#include <QLibrary>

#include "runtime/probe/core/accessible_roles.h"
#include "runtime/probe/core/toolkit.h"
#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

// Qt's own plain containers have nothing to tell.
bool isOfTheApp(const QWidget* widget) {
  const char* name = widget->metaObject()->className();
  return name[0] != 'Q' || !QChar::isUpper(name[1]);
}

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
  void click() override {
    QAccessibleActionInterface* actions = interface()->actionInterface();
    if (!actions || actions->actionNames().isEmpty()) lacks("be clicked directly");
    actions->doAction(actions->actionNames().first());
  }
};

template <class Base>
void Accessible<Base>::addChildren(Elements& children, bool hiddenToo) {
  Base::addChildren(children, hiddenToo);
  for (int i = 0; i < interface()->childCount(); ++i) {
    QAccessibleInterface* child = interface()->child(i);
    const bool isPainted = child && child->isValid() && (!child->object() || !child->object()->isWidgetType());
    if (isPainted) children.push_back(std::make_shared<PaintedPart>(this->shared_from_this(), child));
  }
}

// A QQuickWidget. Linking its library would load Qt Quick into every app.
class SceneHost : public Widget {
 public:
  using Widget::Widget;

  void addChildren(Elements& children, bool hiddenToo) override {
    static const auto quickWindow = reinterpret_cast<QWindow* (*)(QWidget*)>(
        QLibrary::resolve("Qt6QuickWidgets", 6, "_ZNK12QQuickWidget11quickWindowEv"));
    QObject* scene = quickWindow ? quickWindow(widget())->property("contentItem").value<QObject*>() : nullptr;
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

}  // namespace

ElementPtr adaptCustomWidget(QWidget* widget) {
  if (widget->inherits("QWindowContainer")) return std::make_shared<WindowHost>(widget);
  if (widget->inherits("QQuickWidget")) return std::make_shared<SceneHost>(widget);
  const bool pointsAtIt = widget->testAttribute(Qt::WA_SetCursor) && widget->cursor().shape() == Qt::PointingHandCursor;
  if (!isOfTheApp(widget) || widget->isWindow())
    return std::make_shared<Widget>(widget, pointsAtIt ? Role::Clickable : Role::Element);
  const bool isLeaf = !widget->findChild<QWidget*>();
  QAccessibleInterface* interface = QAccessible::queryAccessibleInterface(widget);
  ElementPtr element;
  if (interface && (roleOfAccessible(interface->role()) != Role::Element || (isLeaf && interface->childCount() > 0))) {
    element = std::make_shared<Accessible<Widget>>(widget, interface);
  } else {
    element = std::make_shared<Widget>(widget);
  }
  if (element->role == Role::Element && (isLeaf || pointsAtIt)) element->role = Role::Clickable;
  return element;
}

}  // namespace uit::probe::widgets
