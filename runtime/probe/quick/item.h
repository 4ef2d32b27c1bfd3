// What all adapters of Qt Quick share. The controls' classes are private, so they are known by name and used through
// their properties.
#pragma once

#include <QHash>
#include <QQuickItem>
#include <QVariant>

#include "runtime/probe/core/capabilities.h"

namespace uit::probe::quick {

// In the item's own coordinates. Of a text, only the part that is drawn.
QRectF boxOf(const QQuickItem* item);

class Item : public Element,
             public TakesClicks,
             public TakesDoubleClicks,
             public TakesRightClicks,
             public TakesFocus,
             public Scrolls {
 public:
  explicit Item(QQuickItem* item, Role role = Role::Element) : Element(item, role) {}

  QQuickItem* item() const { return static_cast<QQuickItem*>(object()); }
  QVariant get(const char* name) const { return object()->property(name); }

  void addChildren(Elements& children, bool hiddenToo) override;
  bool showsInParent() const override;
  QString accessibleName() const override;
  QString tooltip() const override;
  QString id() const override;
  bool isGroup() const override;
  std::optional<bool> state(State state) const override;
  QWindow* window() const override;
  QRect rect() const override { return onScreen(item(), boxOf(item())); }
  QRect area(Aim aim) const override;
  Hit hitAt(QPoint point) const override;
  bool reveal(Aim aim) override;
  std::optional<std::string> obstacle() const override;
  void click() override { sendClicks(Qt::LeftButton, 1); }
  void doubleClick() override { sendClicks(Qt::LeftButton, 2); }
  void openContextMenu() override { sendClicks(Qt::RightButton, 1); }
  void scrollBy(int lines) override;
  void focus() override { item()->forceActiveFocus(Qt::MouseFocusReason); }

  static QRect onScreen(const QQuickItem* item, const QRectF& local);

 protected:
  // In the item's own coordinates.
  virtual QRectF localArea(Aim aim) const;
  QRectF placeOf(const QQuickItem* inner) const { return item()->mapRectFromItem(inner, boxOf(inner)); }

 private:
  void sendClicks(Qt::MouseButton button, int count);
};

// By class name; the most derived class that has an entry decides.
using Adapters = QHash<QByteArray, ElementPtr (*)(QQuickItem*)>;

template <class Adapter, auto... arguments>
ElementPtr make(QQuickItem* item) {
  return std::make_shared<Adapter>(item, arguments...);
}

void addControlAdapters(Adapters& adapters);
void addTextAdapters(Adapters& adapters);
void addPopupAdapters(Adapters& adapters);
void addListAdapters(Adapters& adapters);
void addTableAdapters(Adapters& adapters);

ElementPtr adaptItem(QQuickItem* item);
// For an item that is no control: one of the app's own making.
ElementPtr adaptPlainItem(QQuickItem* item);
bool isClickable(const QQuickItem* item);
bool isOpaqueRectangle(const QQuickItem* item);

// One row of a ListView or the like, whether or not it has a delegate yet.
ElementPtr makeListItem(QQuickItem* view, int index);

// Null if the view's model is a list, a number or the like.
QAbstractItemModel* itemModelOf(const QObject* view);
// A row of a list's or a combo's model: its index if that is an item model, else its value.
QModelIndexList cellsOfModelRow(const QObject* view, int row);
QVariant valueOfModelRow(const QObject* view, int row);

QObject* objectOf(const QVariant& variant);
QQuickItem* itemIn(const QObject* holder, const char* property);
// An attached object, such as ToolTip's, or a handler.
QObject* childOfClass(const QObject* object, const char* className);
// The item itself, or else the first that shows of its descendants.
QQuickItem* firstOfClass(QQuickItem* item, std::initializer_list<const char*> classNames);
// Calls a method or emits a signal, as QML would.
QVariant call(QObject* object, const char* method, const QVariantList& arguments = {});
// Whether it is still opening or closing. The popup may be null.
bool isPopupInTransit(const QObject* popup);
QString qmlIdOf(const QObject* object);
QString objectNameOrQmlId(const QObject* object);
// Of a Text, without its markup.
QString plainTextOfLabel(const QQuickItem* label);
Sight* sightOfItems();
// The first text that it draws. The item may be null.
QString firstTextIn(QQuickItem* item);
// From the bottom.
QList<QQuickItem*> inPaintOrder(const QQuickItem* parent);

}  // namespace uit::probe::quick
