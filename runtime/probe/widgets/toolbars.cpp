// Toolbars. In a narrow main window, what does not fit is hidden until a button unfolds the bar.
#include <QMainWindow>
#include <QStyleOptionToolBar>
#include <QToolBar>
#include <QToolButton>

#include "runtime/probe/core/text.h"
#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

// Outside a main window, that button opens a menu of the actions instead.
QToolButton* unfolderOf(const QToolBar& bar) {
  auto* button = bar.findChild<QToolButton*>("qt_toolbar_ext_button", Qt::FindDirectChildrenOnly);
  return button && button->isVisible() && !button->menu() ? button : nullptr;
}

class ToolBar : public WidgetOf<QToolBar> {
 public:
  explicit ToolBar(QToolBar* bar) : WidgetOf(bar, Role::Toolbar) {}
  // Buttons that are hidden for good are then left out as not showing.
  void addChildren(Elements& children, bool hiddenToo) override {
    Widget::addChildren(children, hiddenToo || unfolderOf(*self()));
  }
  QString title() const override { return withoutMnemonic(self()->windowTitle()); }

 protected:
  QRect localArea(Aim aim) const override {
    if (aim != Aim::Handle || !self()->isMovable() || !qobject_cast<QMainWindow*>(self()->parentWidget()))
      return Widget::localArea(aim);
    QStyleOptionToolBar option;
    option.initFrom(self());
    option.features = QStyleOptionToolBar::Movable;
    option.state.setFlag(QStyle::State_Horizontal, self()->orientation() == Qt::Horizontal);
    return self()->style()->subElementRect(QStyle::SE_ToolBarHandle, &option, self());
  }
};

}  // namespace

QWidget* overflowButtonFor(const QWidget* widget) {
  const auto* bar = widget->isHidden() ? qobject_cast<QToolBar*>(widget->parentWidget()) : nullptr;
  if (!bar) return nullptr;
  const auto shows = [&](QAction* action) { return action->isVisible() && bar->widgetForAction(action) == widget; };
  return std::ranges::any_of(bar->actions(), shows) ? unfolderOf(*bar) : nullptr;
}

bool unfoldToolbarsFor(const QWidget* widget) {
  QList<QPointer<QToolButton>> due;
  for (const QWidget* outer = widget; outer; outer = outer->isWindow() ? nullptr : outer->parentWidget()) {
    if (!qobject_cast<const QMainWindow*>(outer)) continue;
    for (const QToolBar* bar : outer->findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
      QToolButton* button = unfolderOf(*bar);
      if (button && (button->isChecked() ? !bar->isAncestorOf(widget) : button == overflowButtonFor(widget)))
        due.append(button);
    }
  }
  for (const QPointer<QToolButton>& button : due) {
    if (button) button->click();
  }
  return !due.isEmpty();
}

void addToolBarAdapters(Adapters& adapters) { addAdapter<ToolBar>(adapters); }

}  // namespace uit::probe::widgets
