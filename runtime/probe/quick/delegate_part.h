// A row or a cell whose place on screen is its delegate's, which exists only while it is in view or near it.
#pragma once

#include "runtime/probe/core/direct_acts.h"
#include "runtime/probe/quick/item.h"

namespace uit::probe::quick {

template <class Base>
class WithDelegate : public Base,
                     public TakesClicks,
                     public TakesDoubleClicks,
                     public TakesRightClicks,
                     public Ticks,
                     public OpensEditor {
 public:
  using Base::Base;

  std::optional<bool> state(State state) const override {
    if (state == State::Enabled && delegate() && !delegate()->isEnabled()) return false;
    if (state == State::Readonly && editorItem()) return false;
    const bool aboutBox = state == State::Checked || state == State::Partial;
    return aboutBox && checkBox() ? adaptItem(checkBox())->state(state) : Base::state(state);
  }
  QRect rect() const override { return delegate() ? Item(delegate()).rect() : QRect(); }
  QRect area(Aim aim) const override {
    QQuickItem* part = aim == Aim::CheckBox   ? checkBox()
                       : aim == Aim::Expander ? itemIn(delegate(), "indicator")
                                              : delegate();
    return part ? Item(part).area(Aim::Body) : QRect();
  }
  Hit hitAt(QPoint point) const override { return delegate() ? Item(delegate()).hitAt(point) : Hit(); }
  bool reveal(Aim /*aim*/) override {
    const bool created = !delegate();
    if (created) createDelegate();
    return (delegate() && Item(delegate()).reveal(Aim::Body)) || created;
  }
  void click() override { direct::click(shown()); }
  void doubleClick() override { direct::doubleClick(shown()); }
  void openContextMenu() override { direct::openContextMenu(shown()); }
  void setChecked(bool checked) override {
    reveal(Aim::Body);
    if (checkBox()) direct::setChecked(adaptItem(checkBox()), checked);
  }
  ElementPtr editor() override { return editorItem() ? adaptItem(editorItem()) : nullptr; }
  void openEditor() override { this->lacks("be edited directly"); }
  void commitEditor() override {
    if (editorItem() && editorItem()->inherits("QQuickTextEdit")) editorItem()->setFocus(false);
  }

 protected:
  virtual QQuickItem* delegate() const = 0;
  virtual void createDelegate() const = 0;

  ElementPtr shown() {
    reveal(Aim::Body);
    if (!delegate()) throwGone();
    return adaptItem(delegate());
  }

 private:
  QQuickItem* checkBox() const {
    return firstOfClass(delegate(), {"QQuickCheckBox", "QQuickCheckDelegate", "QQuickSwitch", "QQuickSwitchDelegate",
                                     "QQuickRadioButton", "QQuickRadioDelegate"});
  }
  QQuickItem* editorItem() const {
    QQuickItem* editor = firstOfClass(
        delegate(), {"QQuickComboBox", "QQuickSpinBox", "QQuickDoubleSpinBox", "QQuickTextInput", "QQuickTextEdit"});
    return editor && !editor->property("readOnly").toBool() ? editor : nullptr;
  }
};

}  // namespace uit::probe::quick
