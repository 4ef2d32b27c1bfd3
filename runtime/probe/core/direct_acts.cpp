#include "runtime/probe/core/direct_acts.h"

namespace uit::probe::direct {
namespace {

template <class Needed>
Needed& require(Element& element, const char* ability) {
  auto* capability = element.as<Needed>();
  if (!capability) element.lacks(ability);
  return *capability;
}

}  // namespace

void click(const ElementPtr& element) { require<TakesClicks>(*element, "be clicked directly").click(); }

void doubleClick(const ElementPtr& element) {
  require<TakesDoubleClicks>(*element, "be double-clicked directly").doubleClick();
}

void openContextMenu(const ElementPtr& element) {
  require<TakesRightClicks>(*element, "be right-clicked directly").openContextMenu();
}

void setExpanded(const ElementPtr& element, bool expanded) {
  require<Expands>(*element, "be expanded or collapsed").setExpanded(expanded);
}

void setNumber(const ElementPtr& element, double number) {
  require<SetsNumber>(*element, "be set to a number").setNumber(number);
}

void setText(const ElementPtr& element, const QString& text) {
  require<EditsText>(*element, "take text directly").setText(text);
}

void openEditor(const ElementPtr& element) { require<OpensEditor>(*element, "be edited directly").openEditor(); }

void chooseFile(const ElementPtr& element, const QString& path) {
  require<ChoosesFiles>(*element, "choose a file").chooseFile(path);
}

void scrollBy(const ElementPtr& element, int lines) {
  require<Scrolls>(*element, "be scrolled directly").scrollBy(lines);
}

void resize(const ElementPtr& element, QSize size) { require<Resizes>(*element, "be resized").resize(size); }

void close(const ElementPtr& element) { require<Closes>(*element, "be closed").close(); }

void openMenu(const ElementPtr& element) {
  if (auto* own = element->as<OpensMenu>()) return own->openMenu();
  click(element);
}

void select(const ElementPtr& element) {
  if (auto* own = element->as<Selects>()) return own->select();
  click(element);
}

void setChecked(const ElementPtr& element, bool checked) {
  if (auto* own = element->as<Ticks>()) return own->setChecked(checked);
  if (element->isIn(State::Checked) != checked || element->isIn(State::Partial)) click(element);
}

void focus(const ElementPtr& element) {
  if (auto* own = element->as<TakesFocus>()) own->focus();
}

void selectAll(const ElementPtr& element) {
  if (auto* own = element->as<EditsText>()) own->selectAll();
}

void commitText(const ElementPtr& element) {
  if (auto* own = element->as<EditsText>()) own->commit();
}

void commitEditor(const ElementPtr& element) {
  if (auto* own = element->as<OpensEditor>()) own->commitEditor();
}

}  // namespace uit::probe::direct
