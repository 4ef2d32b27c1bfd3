// Push buttons, tool buttons, checkboxes and radio buttons.
#include <QCheckBox>
#include <QMenu>
#include <QPushButton>
#include <QRadioButton>
#include <QStyleOptionButton>
#include <QToolButton>

#include "runtime/probe/core/text.h"
#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

template <class Class>
class ButtonOf : public WidgetOf<Class>, public HasText {
 public:
  using WidgetOf<Class>::self;

  explicit ButtonOf(Class* button, Role role = Role::Button) : WidgetOf<Class>(button, role) {
    if (role == Role::Button && button->isCheckable()) this->alsoRoles.add(Role::Toggle);
  }

  QString title() const override { return withoutMnemonic(self()->text()); }
  QString text() const override { return title(); }
  QString value() const override {
    if (!self()->isCheckable()) return title();
    return this->isIn(State::Partial) ? "partial" : self()->isChecked() ? "true" : "false";
  }
  std::optional<bool> state(State state) const override {
    if ((state == State::Checked || state == State::Selected) && self()->isCheckable()) return self()->isChecked();
    return Widget::state(state);
  }
  void click() override { self()->click(); }
};

// These take a click only on their box and text, however wide the layout has made them.
template <class Class, QStyle::SubElement indicator>
class BoxButtonOf : public ButtonOf<Class> {
 public:
  using ButtonOf<Class>::ButtonOf;

 protected:
  QRect localArea(Aim /*aim*/) const override {
    QStyleOptionButton option;
    option.initFrom(this->self());
    option.text = this->self()->text();
    const QRect box = this->self()->style()->subElementRect(indicator, &option, this->self());
    return box.isEmpty() ? this->self()->rect() : box;
  }
};

class CheckBox : public BoxButtonOf<QCheckBox, QStyle::SE_CheckBoxIndicator> {
 public:
  explicit CheckBox(QCheckBox* box) : BoxButtonOf(box, Role::Checkbox) {}

  std::optional<bool> state(State state) const override {
    if (state == State::Checked) return self()->checkState() == Qt::Checked;
    if (state == State::Partial) return self()->checkState() == Qt::PartiallyChecked;
    return BoxButtonOf::state(state);
  }
};

class RadioButton : public BoxButtonOf<QRadioButton, QStyle::SE_RadioButtonIndicator> {
 public:
  explicit RadioButton(QRadioButton* radio) : BoxButtonOf(radio, Role::Radio) {}
};

class PushButton : public ButtonOf<QPushButton>, public HasRows, public OpensMenu {
 public:
  using ButtonOf::ButtonOf;

  bool hasRows() const override { return self()->menu() != nullptr; }
  QList<Entry> entries() override { return entriesOfMenu(self()->menu()); }
  void openMenu() override { self()->menu() ? self()->showMenu() : self()->click(); }
};

class ToolButton : public ButtonOf<QToolButton>, public HasRows, public OpensMenu {
 public:
  using ButtonOf::ButtonOf;

  bool hasRows() const override { return menu() != nullptr; }
  QList<Entry> entries() override { return entriesOfMenu(menu()); }
  // A toolbar makes the button, so it is the action that the app has named.
  QString id() const override {
    const QAction* action = self()->defaultAction();
    return self()->objectName().isEmpty() && action ? action->objectName() : self()->objectName();
  }
  bool opensMenuWhenHeld() const override { return menu() && self()->popupMode() == QToolButton::DelayedPopup; }
  void openMenu() override { menu() ? self()->showMenu() : self()->click(); }

 protected:
  QRect localArea(Aim aim) const override {
    if (self()->popupMode() != QToolButton::MenuButtonPopup) return Widget::localArea(aim);
    QStyleOptionToolButton option;
    option.initFrom(self());
    option.features = QStyleOptionToolButton::MenuButtonPopup;
    const auto part = aim == Aim::Opener ? QStyle::SC_ToolButtonMenu : QStyle::SC_ToolButton;
    return self()->style()->subControlRect(QStyle::CC_ToolButton, &option, part, self());
  }

 private:
  QMenu* menu() const {
    const QAction* action = self()->defaultAction();
    return self()->menu() ? self()->menu() : action ? action->menu() : nullptr;
  }
};

}  // namespace

void addButtonAdapters(Adapters& adapters) {
  addAdapter<ButtonOf<QAbstractButton>>(adapters);
  addAdapter<CheckBox>(adapters);
  addAdapter<RadioButton>(adapters);
  addAdapter<PushButton>(adapters);
  addAdapter<ToolButton>(adapters);
}

}  // namespace uit::probe::widgets
