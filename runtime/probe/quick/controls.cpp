// Buttons, combos, spinboxes, sliders, tabs and sections.
#include <QCoreApplication>
#include <QKeyEvent>
#include <QQuickWindow>
#include <algorithm>

#include "runtime/probe/core/direct_acts.h"
#include "runtime/probe/core/query.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/transit.h"
#include "runtime/probe/quick/button.h"

namespace uit::probe::quick {

Button::Button(QQuickItem* button, Role role) : Item(button, role) {
  if (role == Role::Button && get("checkable").toBool()) alsoRoles.add(Role::Toggle);
  if (role == Role::Toggle) alsoRoles.add(Role::Button);
  if (role == Role::Toggle) rolesIfNamed.add(Role::Checkbox);
}

QString Button::title() const {
  // Delegates draw their text as it is.
  const QString text = plainText(get("text").toString());
  return object()->inherits("QQuickItemDelegate") ? text : withoutMnemonic(text);
}

QString Button::value() const {
  return !get("checkable").toBool() ? title()
         : isIn(State::Partial)     ? "partial"
         : isIn(State::Checked)     ? "true"
                                    : "false";
}

std::optional<bool> Button::state(State state) const {
  const QVariant checkState = get("checkState");
  if (state == State::Partial) return checkState.isValid() && checkState.toInt() == Qt::PartiallyChecked;
  if ((state == State::Checked || state == State::Selected) && get("checkable").toBool())
    return get("checked").toBool() && !isIn(State::Partial);
  return Item::state(state);
}

void Button::click() {
  const QPointer<QObject> button = object();
  if (button->metaObject()->indexOfMethod("click()") >= 0) {
    call(button, "click");
    return;
  }
  const bool isKeptByGroup = isIn(State::Checked) && get("autoExclusive").toBool();
  if (get("checkable").toBool() && !isKeptByGroup && !objectOf(get("action"))) {
    button->setProperty("checked", !isIn(State::Checked));
    if (button) call(button, "toggled");
  }
  QObject* action = button ? objectOf(button->property("action")) : nullptr;
  if (button) call(action ? action : button.data(), action ? "trigger" : "clicked");
}

void Button::setChecked(bool checked) {
  if (isIn(State::Partial)) object()->setProperty("checkState", checked ? Qt::Unchecked : Qt::Checked);
  click();
}

namespace {

QString spellNumber(double number) { return QString::number(number, 'g', 12); }

// A row in a view is an item; anywhere else it is the button that it looks like.
ElementPtr adaptDelegate(QQuickItem* delegate) {
  const QQuickItem* view = delegate->parentItem() ? delegate->parentItem()->parentItem() : nullptr;
  if (!view || !(view->inherits("QQuickItemView") || view->inherits("QQuickTableView")))
    return make<Button, Role::Button>(delegate);
  ElementPtr element = make<Button, Role::Element>(delegate);
  element->rolesIfNamed = {Role::Button, Role::Label};
  return element;
}

class TabButton : public Button {
 public:
  explicit TabButton(QQuickItem* button) : Button(button, Role::Tab) {}

  std::optional<bool> state(State state) const override {
    return state == State::Checked ? std::nullopt : Button::state(state);
  }
  // Nothing but a binding ties a tab bar to its pages: they are in the nearest stack that keeps in step with it.
  QObject* contents() const override {
    QQuickItem* bar = item();
    while (bar && !bar->inherits("QQuickTabBar")) bar = bar->parentItem();
    if (!bar) return nullptr;
    int index = 0;
    while (index < bar->property("count").toInt() && objectOf(call(bar, "itemAt", {index})) != object()) ++index;
    for (QQuickItem* outer = bar->parentItem(); outer; outer = outer->parentItem()) {
      if (QQuickItem* stack = stackFollowing(bar, outer)) return objectOf(call(stack, "itemAt", {index}));
    }
    return isIn(State::Selected) ? item()->window() : nullptr;
  }

 private:
  static QQuickItem* stackFollowing(const QQuickItem* bar, QQuickItem* item) {
    const auto agrees = [&](const char* name) { return item->property(name) == bar->property(name); };
    if ((item->inherits("QQuickStackLayout") || item->inherits("QQuickSwipeView")) && agrees("count") &&
        agrees("currentIndex") && !item->isAncestorOf(bar))
      return item;
    for (QQuickItem* child : item->childItems()) {
      if (QQuickItem* stack = child->isVisible() ? stackFollowing(bar, child) : nullptr) return stack;
    }
    return nullptr;
  }
};

class TabBar : public Item, public HasText, public HasRows {
 public:
  explicit TabBar(QQuickItem* bar) : Item(bar, Role::Tabs) {}

  // `Select` asks for an item.
  void findParts(const Query& query, Elements& found) override {
    if (!query.direct || query.role != Role::Item || query.path.size() != 1) return;
    for (const ElementPtr& tab : itemsOfContainer(object())) {
      tab->parent = shared_from_this();
      tab->layer = layer;
      if (query.path.first().matchesText(textOf(*tab))) found.push_back(tab);
    }
  }
  QString text() const override { return firstTextIn(itemIn(object(), "currentItem")); }
  QList<Entry> entries() override { return entriesOfContainer(object()); }
};

// An item can be found while its combo is closed, but is on screen only while the combo is open.
class ComboItem : public Part, public HasModelData, public TakesClicks {
 public:
  ComboItem(const ElementPtr& owner, int index) : Part(owner, Role::Item), index_(index) {}

  Identity identity() const override { return {object(), Role::Item, index_}; }
  QString title() const override { return call(object(), "textAt", {index_}).toString(); }
  QModelIndexList modelCells() const override { return cellsOfModelRow(object(), index_); }
  QVariant modelValue() const override { return valueOfModelRow(object(), index_); }
  std::optional<bool> state(State state) const override {
    if (state == State::Selected) return object()->property("currentIndex").toInt() == index_;
    return row() ? row()->state(state) : Part::state(state);
  }
  QWindow* window() const override { return (row() ? row() : owner)->window(); }
  QRect rect() const override { return (row() ? row() : owner)->rect(); }
  QRect area(Aim aim) const override { return row() ? row()->area(aim) : QRect(); }
  Hit hitAt(QPoint point) const override { return row() ? row()->hitAt(point) : Hit(); }
  bool reveal(Aim aim) override { return row() && row()->reveal(aim); }
  std::optional<std::string> obstacle() const override { return (row() ? row() : owner)->obstacle(); }
  void click() override {
    const QPointer<QObject> combo = object();
    const int index = index_;
    combo->setProperty("currentIndex", index);
    if (combo) call(combo, "activated", {index});
  }

 private:
  ElementPtr row() const {
    QQuickItem* list =
        owner->isIn(State::Expanded)
            ? firstOfClass(itemIn(objectOf(object()->property("popup")), "contentItem"), {"QQuickItemView"})
            : nullptr;
    return list ? makeListItem(list, index_) : nullptr;
  }

  int index_;
};

// A control whose content item takes the text.
class Editor : public Item, public EditsText {
 public:
  using Item::Item;

  void addChildren(Elements& /*children*/, bool /*hiddenToo*/) override {}
  std::optional<bool> state(State state) const override {
    if (state == State::Focused && get("editable").toBool()) return field()->state(state);
    return state == State::Readonly ? !get("editable").toBool() : Item::state(state);
  }
  void focus() override { get("editable").toBool() ? direct::focus(field()) : Item::focus(); }
  Hit hitAt(QPoint point) const override {
    const Hit hit = Item::hitAt(point);
    return hit.kind == Hit::Child ? Hit{Hit::Own, hit.taker} : hit;
  }
  void selectAll() override { direct::selectAll(field()); }
  void setText(const QString& text) override { direct::setText(field(), text); }
  bool hasCompletedInline() const override { return field()->as<EditsText>()->hasCompletedInline(); }

 protected:
  QRectF localArea(Aim aim) const override {
    const QQuickItem* part =
        get("editable").toBool() ? itemIn(object(), aim == Aim::Opener ? "indicator" : "contentItem") : nullptr;
    return part ? placeOf(part) : Item::localArea(aim);
  }
  ElementPtr field() const {
    QQuickItem* input = firstOfClass(item(), {"QQuickTextInput"});
    if (!input) lacks("take text");
    return adaptItem(input);
  }
};

class ComboBox : public Editor, public HasText, public HasRows, public OpensGradually {
 public:
  explicit ComboBox(QQuickItem* combo) : Editor(combo, Role::Combo) {}

  QString accessibleName() const override {
    const QString name = Item::accessibleName();
    return name == get("currentText").toString() || name == text() ? QString() : name;
  }
  QString text() const override { return get(get("editable").toBool() ? "editText" : "displayText").toString(); }
  QString value() const override { return get(get("editable").toBool() ? "editText" : "currentText").toString(); }
  std::optional<bool> state(State state) const override {
    const QObject* popup = state == State::Expanded ? objectOf(get("popup")) : nullptr;
    return popup ? popup->property("visible").toBool() : Editor::state(state);
  }
  std::optional<std::string> obstacle() const override {
    return isOpeningOrClosing() ? "has a popup that is still opening or closing" : Editor::obstacle();
  }
  bool isOpeningOrClosing() const override { return isPopupInTransit(objectOf(get("popup"))); }
  QList<Entry> entries() override {
    QList<Entry> all;
    for (int i = 0; i < get("count").toInt(); ++i)
      all.append({call(object(), "textAt", {i}).toString(), i == get("currentIndex").toInt()});
    return all;
  }
  void findParts(const Query& query, Elements& found) override {
    if (!query.direct || query.role != Role::Item || query.path.size() > 1) return;
    const QList<Entry> all = entries();
    Elements items;
    for (int i = 0; i < all.size(); ++i) {
      if (query.path.isEmpty() || query.path.first().matchesText(all[i].text))
        items.push_back(std::make_shared<ComboItem>(shared_from_this(), i));
    }
    if (query.isForOneText()) preferExact(items, query.path.first().text());
    found.insert(found.end(), items.begin(), items.end());
  }
  void click() override { call(objectOf(get("popup")), "open"); }
};

Range rangeOf(const Item& control) {
  const double from = control.get("from").toDouble();
  const double to = control.get("to").toDouble();
  return {std::min(from, to), std::max(from, to)};
}

class SpinBox : public Editor, public HasText, public HasRange, public SetsNumber {
 public:
  explicit SpinBox(QQuickItem* box) : Editor(box, Role::Spinbox) {}

  QString text() const override { return get("editable").toBool() ? textOf(*field()) : get("displayText").toString(); }
  QString value() const override { return spellNumber(get("value").toDouble()); }
  Range range() const override { return rangeOf(*this); }
  std::optional<QString> keysFor(double number) const override {
    const bool isPlain = get("editable").toBool() && text() == value() && number == std::trunc(number);
    return isPlain ? std::optional(spellNumber(number)) : std::nullopt;
  }
  void setNumber(double number) override {
    const QPointer<QObject> box = object();
    box->setProperty("value", number);
    if (box) call(box, "valueModified");
  }
  void setText(const QString& text) override {
    Editor::setText(text);
    commit();
  }
  // Sent to the control alone, the key does not travel on to a dialog.
  void commit() override {
    const QPointer<QObject> box = object();
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
      QKeyEvent enter(type, Qt::Key_Return, Qt::NoModifier);
      if (box) QCoreApplication::sendEvent(box, &enter);
    }
  }
};

// No pixel need stand for the value, so the handle is taken, moved and let go without the pointer.
void moveHandle(QObject* control, double number) {
  const QPointer<QObject> handle = control;
  if (handle) handle->setProperty("pressed", true);
  if (handle) handle->setProperty("value", number);
  if (handle) QMetaObject::invokeMethod(handle, "moved");
  if (handle) handle->setProperty("pressed", false);
}

class Gauge : public Item, public HasText, public HasRange, public SetsNumber {
 public:
  using Item::Item;

  QString text() const override { return get("value").isValid() ? spellNumber(get("value").toDouble()) : QString(); }
  bool hasRange() const override { return get("value").isValid(); }
  Range range() const override { return rangeOf(*this); }
  void setNumber(double number) override { moveHandle(object(), number); }
};

// One end of a RangeSlider.
class RangeHandle : public Item, public HasText, public HasRange, public SetsNumber {
 public:
  RangeHandle(QObject* node, QQuickItem* slider)
      : Item(itemIn(node, "handle"), Role::Slider), node_(node), range_(rangeOf(Item(slider))) {}

  QString text() const override { return node_ ? spellNumber(node_->property("value").toDouble()) : QString(); }
  Range range() const override { return range_; }
  void setNumber(double number) override { moveHandle(node_, number); }

 private:
  QPointer<QObject> node_;
  Range range_;
};

class RangeSlider : public Item {
 public:
  using Item::Item;

  void addChildren(Elements& children, bool /*hiddenToo*/) override {
    for (const char* end : {"first", "second"}) {
      QObject* node = objectOf(get(end));
      if (itemIn(node, "handle")) children.push_back(std::make_shared<RangeHandle>(node, item()));
    }
  }
};

class Titled : public Item {
 public:
  explicit Titled(QQuickItem* item)
      : Item(item, item->inherits("QQuickGroupBox") || !item->property("title").toString().isEmpty() ? Role::Section
                                                                                                     : Role::Element) {}
  QString title() const override { return get("title").toString(); }
};

class ToolBar : public Item, public HasText {
 public:
  explicit ToolBar(QQuickItem* bar) : Item(bar, Role::Toolbar) {
    if (bar->window() && itemIn(bar->window(), "footer") == bar) alsoRoles.add(Role::Statusbar);
  }
  QString text() const override { return firstTextIn(item()); }
};

}  // namespace

Elements itemsOfContainer(QObject* container) {
  Elements items;
  for (int i = 0; i < container->property("count").toInt(); ++i) {
    auto* item = qobject_cast<QQuickItem*>(objectOf(call(container, "itemAt", {i})));
    // In a closed menu, no item is visible.
    const bool isLeftOut = item && !item->isVisible() && item->parentItem() && item->parentItem()->isVisible();
    if (item && !isLeftOut && !item->inherits("QQuickMenuSeparator")) items.push_back(adaptItem(item));
  }
  return items;
}

QList<Entry> entriesOfContainer(QObject* container) {
  QList<Entry> entries;
  for (const ElementPtr& item : itemsOfContainer(container))
    entries.append({textOf(*item), item->object()->property("checked").toBool()});
  return entries;
}

void addControlAdapters(Adapters& adapters) {
  adapters["QQuickAbstractButton"] = make<Button, Role::Button>;
  adapters["QQuickCheckBox"] = make<Button, Role::Checkbox>;
  adapters["QQuickCheckDelegate"] = make<Button, Role::Checkbox>;
  adapters["QQuickRadioButton"] = make<Button, Role::Radio>;
  adapters["QQuickRadioDelegate"] = make<Button, Role::Radio>;
  adapters["QQuickSwitch"] = make<Button, Role::Toggle>;
  adapters["QQuickSwitchDelegate"] = make<Button, Role::Toggle>;
  adapters["QQuickItemDelegate"] = adaptDelegate;
  adapters["QQuickTabButton"] = make<TabButton>;
  adapters["QQuickTabBar"] = make<TabBar>;
  adapters["QQuickComboBox"] = make<ComboBox>;
  adapters["QQuickSpinBox"] = make<SpinBox>;
  adapters["QQuickDoubleSpinBox"] = make<SpinBox>;
  adapters["QQuickSlider"] = make<Gauge, Role::Slider>;
  adapters["QQuickDial"] = make<Gauge, Role::Slider>;
  adapters["QQuickRangeSlider"] = make<RangeSlider>;
  adapters["QQuickProgressBar"] = make<Gauge, Role::Progress>;
  adapters["QQuickBusyIndicator"] = [](QQuickItem* item) {
    return item->property("running").toBool() ? make<Gauge, Role::Progress>(item) : make<Item>(item);
  };
  adapters["QQuickGroupBox"] = make<Titled>;
  adapters["QQuickPage"] = make<Titled>;
  adapters["QQuickToolBar"] = make<ToolBar>;
}

}  // namespace uit::probe::quick
