// What all adapters of Qt Widgets share, and the table that picks one by class.
#pragma once

#include <QHash>
#include <QWidget>

#include "runtime/probe/core/capabilities.h"

class QAbstractScrollArea;
class QGraphicsItem;
class QGraphicsView;

namespace uit::probe::widgets {

class Widget : public Element,
               public TakesClicks,
               public TakesDoubleClicks,
               public TakesRightClicks,
               public TakesFocus,
               public Scrolls,
               public Resizes,
               public Closes {
 public:
  explicit Widget(QWidget* widget, Role role = Role::Element);

  QWidget* widget() const { return static_cast<QWidget*>(object()); }

  void addChildren(Elements& children, bool hiddenToo) override;
  bool showsInParent() const override;
  QString title() const override;
  QString accessibleName() const override { return widget()->accessibleName(); }
  QString tooltip() const override;
  bool isGroup() const override;
  std::optional<bool> state(State state) const override;
  QWindow* window() const override;
  QRect rect() const override;
  QRect area(Aim aim) const override;
  Hit hitAt(QPoint point) const override;
  bool reveal(Aim aim) override;
  QImage image() const override { return widget()->grab().toImage(); }
  QImage backingImage() const override;
  void click() override;
  void doubleClick() override;
  void openContextMenu() override;
  void scrollBy(int lines) override;
  void resize(QSize size) override { widget()->resize(size); }
  void close() override { widget()->close(); }
  void focus() override { widget()->setFocus(Qt::MouseFocusReason); }

  static QRect onScreen(const QWidget* widget, const QRect& local);
  // On screen, less what the widget's ancestors clip away.
  static QRect clipped(const QWidget* widget, const QRect& local);
  // Scrolls the areas around the widget until this part of it is in view.
  static bool bringIntoView(QWidget* widget, const QRect& local);
  // The widget's own handlers get the events, at this point on screen.
  void sendClick(QPoint point);
  void sendDoubleClick(QPoint point);
  void sendContextMenu(QPoint point);

 protected:
  // In the widget's own coordinates.
  virtual QRect localArea(Aim aim) const;
  // A child that is a piece of the widget, not an element of its own.
  virtual bool isInnerPart(const QWidget* child) const;

 private:
  void sendMouse(std::initializer_list<QEvent::Type> types, QPoint point);
};

template <class Class>
class WidgetOf : public Widget {
 public:
  using QtClass = Class;
  explicit WidgetOf(Class* widget, Role role = Role::Element) : Widget(widget, role) {}
  Class* self() const { return static_cast<Class*>(object()); }
};

// The most derived class that has an entry decides.
using Adapters = QHash<const QMetaObject*, ElementPtr (*)(QWidget*)>;

template <class Adapter>
void addAdapter(Adapters& adapters) {
  using Class = typename Adapter::QtClass;
  adapters.insert(&Class::staticMetaObject,
                  [](QWidget* widget) -> ElementPtr { return std::make_shared<Adapter>(static_cast<Class*>(widget)); });
}

void addButtonAdapters(Adapters& adapters);
void addTextAdapters(Adapters& adapters);
void addValueAdapters(Adapters& adapters);
void addContainerAdapters(Adapters& adapters);
void addMenuAdapters(Adapters& adapters);
void addViewAdapters(Adapters& adapters);
void addGraphicsAdapters(Adapters& adapters);
void addComboAdapters(Adapters& adapters);
void addCalendarAdapters(Adapters& adapters);
void addToolBarAdapters(Adapters& adapters);

ElementPtr adaptWidget(QWidget* widget);
// For a widget of the app's own that no adapter knows.
ElementPtr adaptCustomWidget(QWidget* widget);

// Whether its class is none of Qt's, going by the name.
bool isOfTheApp(const QWidget* widget);
// The app has given it the cursor of a link.
bool hasPointingCursor(const QWidget* widget);
// Null if the widget is not the viewport of a scroll area.
QAbstractScrollArea* areaOfViewport(const QWidget* widget);

// The items of a menu, whether or not it is open.
QList<Entry> entriesOfMenu(const QWidget* menu);
// Null if the element is no item of a QMenu or a QMenuBar.
const QAction* actionOfMenuItem(const Element& element);

// The button that would show this widget, if its toolbar has no room for it.
QWidget* overflowButtonFor(const QWidget* widget);
// Unfolds the toolbar that hides the widget, and folds any that may lie over it. Says whether one had to change.
bool unfoldToolbarsFor(const QWidget* widget);

// The view that draws this widget, if it lies in a graphics scene.
QGraphicsView* viewEmbedding(const QWidget* widget);
Hit hitInScene(QGraphicsView* view, const QGraphicsItem* item, QPoint point);

}  // namespace uit::probe::widgets
