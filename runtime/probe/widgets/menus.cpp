// Menu bars, menus and their items.
#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>
#include <QToolButton>
#include <QWidgetAction>

#include "runtime/probe/core/direct_acts.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

bool isItem(const QAction* action) {
  return !action->isSeparator() && !(qobject_cast<const QWidgetAction*>(action) && action->text().isEmpty());
}

template <class Menu>
class MenuItemOf : public Part, public HasRows, public HasRelatedObjects, public TakesClicks, public OpensMenu {
 public:
  static constexpr bool inBar = std::is_same_v<Menu, QMenuBar>;

  MenuItemOf(const ElementPtr& owner, QAction* action) : Part(owner, Role::Menuitem), action_(action) {
    layer = 0;
    if (action->menu()) rolesIfNamed.add(Role::Menu);
  }

  bool exists() const override { return Part::exists() && action_; }
  Identity identity() const override {
    return {object(), Role::Menuitem, 0, 0, reinterpret_cast<quintptr>(action_.data())};
  }
  bool showsInParent() const override { return action()->isVisible(); }
  QString title() const override { return withoutMnemonic(action()->text()); }
  QString tooltip() const override { return plainText(action()->toolTip()); }
  QString id() const override { return action()->menu() ? action()->menu()->objectName() : action()->objectName(); }
  std::optional<bool> state(State state) const override {
    switch (state) {
      case State::Enabled: return menu()->isEnabled() && action()->isEnabled();
      case State::Checked: return action()->isCheckable() ? std::optional(action()->isChecked()) : std::nullopt;
      case State::Expanded: return action()->menu() && action()->menu()->isVisible();
      case State::Selected:
      case State::Focused: return menu()->activeAction() == action();
      default: return std::nullopt;
    }
  }
  bool hasRows() const override { return action()->menu() != nullptr; }
  QList<Entry> entries() override { return entriesOfMenu(action()->menu()); }
  QObject* relatedObject(const QString& name) const override { return name == "action" ? action() : nullptr; }
  QRect rect() const override { return Widget::onScreen(menu(), menu()->actionGeometry(action())); }
  QRect area(Aim aim) const override {
    const QWidget* more = overflowButton();
    if (more) return Widget::clipped(more, more->rect());
    const ElementPtr button = heldButton();
    return button ? button->area(aim) : Part::area(aim);
  }
  bool reveal(Aim aim) override {
    if (inBar || Part::area(aim) == rect()) return Part::reveal(aim);
    // A menu that is taller than the screen scrolls to its active item.
    menu()->setActiveAction(action());
    return true;
  }
  void click() override {
    if (action()->menu()) return openMenu();
    if (const ElementPtr button = heldButton()) return direct::click(button);
    const QPointer<QAction> chosen = action();
    if constexpr (!inBar) {
      // This is what makes QMenu::exec return the action.
      const QPointer<QMenu> open = menu();
      open->setActiveAction(chosen);
      QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier);
      if (open) QCoreApplication::sendEvent(open, &enter);
    } else {
      chosen->trigger();
    }
  }
  void openMenu() override {
    auto* overflow = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    overflowButton() && overflow ? overflow->setActiveAction(action()) : menu()->setActiveAction(action());
  }

 private:
  Menu* menu() const { return static_cast<Menu*>(object()); }
  QAction* action() const {
    if (!action_) throwGone();
    return action_;
  }

  // An action may show as a widget, whose button then takes the click: the only one, or the one of its name.
  ElementPtr heldButton() const {
    if (!qobject_cast<QWidgetAction*>(action())) return nullptr;
    QList<QAbstractButton*> buttons = menu()->template findChildren<QAbstractButton*>();
    buttons.removeIf([&](const QAbstractButton* button) {
      return button->window() != menu()->window() || !button->isVisible() ||
             !rect().contains(button->mapToGlobal(button->rect().center()));
    });
    if (buttons.size() > 1)
      buttons.removeIf([&](const QAbstractButton* button) { return withoutMnemonic(button->text()) != title(); });
    return buttons.size() == 1 ? adaptWidget(buttons.first()) : nullptr;
  }

  // A narrow menu bar keeps its last menus behind a button.
  QToolButton* overflowButton() const {
    auto* button = inBar ? menu()->template findChild<QToolButton*>("qt_menubar_ext_button") : nullptr;
    return button && button->isVisible() && button->menu() && button->menu()->actions().contains(action()) ? button
                                                                                                           : nullptr;
  }

  QPointer<QAction> action_;
};

template <class Menu>
class MenuOf : public WidgetOf<Menu>, public HasRows {
 public:
  using WidgetOf<Menu>::self;

  explicit MenuOf(Menu* menu) : WidgetOf<Menu>(menu, std::is_same_v<Menu, QMenuBar> ? Role::Menubar : Role::Menu) {}

  void addChildren(Elements& children, bool hiddenToo) override {
    for (QAction* action : self()->actions()) {
      if (isItem(action)) children.push_back(std::make_shared<MenuItemOf<Menu>>(this->shared_from_this(), action));
    }
    Widget::addChildren(children, hiddenToo);
  }
  QString title() const override { return withoutMnemonic(self()->property("title").toString()); }
  QList<Entry> entries() override { return entriesOfMenu(self()); }
};

}  // namespace

QList<Entry> entriesOfMenu(const QWidget* menu) {
  QList<Entry> entries;
  for (const QAction* action : menu->actions()) {
    if (action->isVisible() && isItem(action)) entries.append({withoutMnemonic(action->text()), action->isChecked()});
  }
  return entries;
}

const QAction* actionOfMenuItem(const Element& element) {
  const auto* relations = element.role == Role::Menuitem ? element.as<HasRelatedObjects>() : nullptr;
  return relations ? qobject_cast<QAction*>(relations->relatedObject("action")) : nullptr;
}

void addMenuAdapters(Adapters& adapters) {
  addAdapter<MenuOf<QMenuBar>>(adapters);
  addAdapter<MenuOf<QMenu>>(adapters);
}

}  // namespace uit::probe::widgets
