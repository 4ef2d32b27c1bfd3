// The module that the probe loads into an app that uses Qt Widgets.
#include <QApplication>
#include <QMenu>
#include <algorithm>

#include "runtime/probe/core/adapter_plugins.h"
#include "runtime/probe/core/toolkit.h"
#include "runtime/probe/core/window_system.h"
#include "runtime/probe/widgets/getters.h"
#include "runtime/probe/widgets/sight.h"
#include "runtime/probe/widgets/tray_icon.h"
#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

const Adapters& adapters() {
  static const Adapters table = [] {
    Adapters all;
    for (const auto add :
         {addButtonAdapters, addTextAdapters, addValueAdapters, addContainerAdapters, addMenuAdapters, addViewAdapters,
          addGraphicsAdapters, addComboAdapters, addCalendarAdapters, addToolBarAdapters}) {
      add(all);
    }
    return all;
  }();
  return table;
}

// The window around a list, a field or the like that is a top-level widget itself.
class BareWindow : public Widget {
 public:
  using Widget::Widget;

  Identity identity() const override { return {object(), Role::Window}; }
  void addChildren(Elements& children, bool /*hiddenToo*/) override { children.push_back(adaptWidget(widget())); }
};

ElementPtr adaptWindow(QWidget* widget) {
  constexpr Roles windows{Role::Window, Role::Dialog, Role::Popup, Role::Menu, Role::Element};
  const ElementPtr element = adaptWidget(widget);
  return windows.has(element->role) || element->is(Role::Popup) ? element : std::make_shared<BareWindow>(widget);
}

class WidgetsToolkit : public Toolkit {
 public:
  ElementPtr elementFor(QWindow* window) override {
    if (!window->inherits("QWidgetWindow")) return nullptr;
    if (QWidget* widget = QWidget::find(window->winId())) return adaptWindow(widget);
    // Qt loses track of a window that it has made anew, as it does a tooltip's on X11.
    for (QWidget* widget : QApplication::topLevelWidgets()) {
      if (widget->windowHandle() == window) return adaptWindow(widget);
    }
    return nullptr;
  }

  void addHiddenWindows(Elements& windows) override {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
      if (!widget->isVisible()) windows.push_back(adaptWindow(widget));
    }
  }

  void addRootObjects(QObjectList& roots) override {
    QWidgetList widgets = QApplication::topLevelWidgets();
    // Qt keeps them in a set, whose order differs from run to run.
    std::ranges::stable_sort(widgets, {}, [](const QWidget* widget) {
      return std::tuple(!widget->isVisible(), widget->objectName(), widget->windowTitle());
    });
    for (QWidget* widget : widgets) {
      if (!widget->parent()) roots.append(widget);
    }
  }

  void addGetters(QObject* object, Getters& getters) override { addPlainGetters(object, getters); }
  Sight* sight() override { return sightOfWidgets(); }

  ElementPtr adaptTrayIcon(QObject* icon) override { return elementOfTrayIcon(icon); }
  QRegion undrawnPartOf(QWindow* window) override {
    QRegion undrawn;
    if (!isOffscreen()) return undrawn;
    for (const QWidget* widget : QApplication::allWidgets()) {
      if (!widget->isVisible() || widget->window()->windowHandle() != window) continue;
      if (!widget->inherits("QOpenGLWidget") && !widget->inherits("QRhiWidget")) continue;
      undrawn += widget->visibleRegion().translated(widget->mapToGlobal(QPoint()));
    }
    return undrawn;
  }

  QList<QAction*> actionsOfOpenMenus() override {
    QList<QAction*> actions;
    for (const QWidget* widget : QApplication::topLevelWidgets()) {
      if (widget->isVisible() && qobject_cast<const QMenu*>(widget)) actions += widget->actions();
    }
    return actions;
  }

  ElementPtr adapt(QObject* object) override {
    return object->isWidgetType() ? adaptWidget(static_cast<QWidget*>(object)) : nullptr;
  }
};

}  // namespace

ElementPtr adaptWidget(QWidget* widget) {
  const Adapters& table = adapters();
  for (const QMetaObject* type = widget->metaObject(); type != &QWidget::staticMetaObject && type;
       type = type->superClass()) {
    if (hasAdapterPlugin(*type)) break;
    if (const auto make = table.value(type)) return make(widget);
  }
  return adaptCustomWidget(widget);
}

}  // namespace uit::probe::widgets

extern "C" Q_DECL_EXPORT uit::probe::Toolkit* uitMakeToolkit() { return new uit::probe::widgets::WidgetsToolkit; }
