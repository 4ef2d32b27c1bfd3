// What buttons, tabs and menu items share.
#pragma once

#include "runtime/probe/quick/item.h"

namespace uit::probe::quick {

class Button : public Item, public HasText, public Ticks {
 public:
  Button(QQuickItem* button, Role role);

  QString title() const override;
  QString text() const override { return title().isEmpty() ? firstTextIn(itemIn(object(), "contentItem")) : title(); }
  QString value() const override;
  std::optional<bool> state(State state) const override;
  void click() override;
  void setChecked(bool checked) override;
};

// The container is a tab bar, a menu bar or a menu.
Elements itemsOfContainer(QObject* container);
QList<Entry> entriesOfContainer(QObject* container);

}  // namespace uit::probe::quick
