#include "runtime/probe/core/accessible_view.h"

#include <algorithm>

#include "runtime/probe/core/accessible_model.h"
#include "runtime/probe/core/model_view.h"
#include "runtime/probe/core/toolkit.h"

namespace uit::probe {
namespace {

// False if it offers none of them.
bool doFirstAction(QAccessibleInterface* part, const QStringList& names) {
  QAccessibleActionInterface* actions = part ? part->actionInterface() : nullptr;
  const QStringList offered = actions ? actions->actionNames() : QStringList();
  const auto name = std::ranges::find_first_of(names, offered);
  if (name != names.end()) actions->doAction(*name);
  return name != names.end();
}

// A part is a widget or an item of its own, or its view's owner paints it.
template <class Base>
class Spoken : public Base, public TakesClicks {
 public:
  using Base::Base;

  QRect area(Aim aim) const override {
    if (aim == Aim::Expander || aim == Aim::CloseButton) return {};
    return own() ? own()->area(Aim::Body) : part()->rect() & this->owner->area(Aim::Body);
  }
  Hit hitAt(QPoint point) const override { return own() ? own()->hitAt(point) : this->owner->hitAt(point); }
  bool reveal(Aim aim) override {
    if (own()) return own()->reveal(aim);
    for (Element* outer = this->owner.get(); outer && outer->object() == this->object(); outer = outer->parent.get()) {
      if (auto* scroller = outer->as<ScrollsToParts>()) return scroller->scrollToPart([&] { return part()->rect(); });
    }
    return Base::reveal(aim);
  }
  void click() override {
    if (!doFirstAction(part(), {QAccessibleActionInterface::pressAction(), QAccessibleActionInterface::toggleAction()}))
      this->lacks("be clicked directly");
  }

 protected:
  virtual QAccessibleInterface* partIfAny() const = 0;
  QAccessibleInterface* part() const {
    if (!partIfAny()) throwGone();
    return partIfAny();
  }
  ElementPtr own() const { return part()->object() == this->object() ? nullptr : adaptObject(part()->object()); }
};

const AccessibleModel& modelOfCell(const QModelIndex& cell) {
  return *static_cast<const AccessibleModel*>(cell.model());
}

class SpokenRow : public Spoken<ModelPart>, public Expands {
 public:
  SpokenRow(const ElementPtr& owner, ModelView& view, Role role, const QModelIndex& index)
      : Spoken(owner, view, role, index),
        place_(index),
        standIn_(role == Role::Cell ? index : view.itemCell(index, view.columns())) {}

  bool exists() const override { return ModelPart::exists() && partIfAny(); }
  // Each look at the screen has a model of its own, so the place in it is all that lasts.
  Identity identity() const override {
    quintptr branch = 0;
    for (QModelIndex outer = place_.parent(); outer.isValid(); outer = outer.parent())
      branch = qHashMulti(branch, outer.row()) + 1;
    return {object(), role, place_.row(), place_.column(), branch};
  }
  void addChildren(Elements& children, bool /*hiddenToo*/) override {
    for (const QModelIndex& each : cells()) {
      const QAccessibleInterface* held = modelOfCell(each).cellAt(each);
      const ElementPtr element = held && held->object() != object() ? adaptObject(held->object()) : nullptr;
      if (element) children.push_back(element);
    }
  }
  QString value() const override {
    const QString told = role == Role::Item ? part()->text(QAccessible::Value) : QString();
    return told.isEmpty() ? text() : told;
  }
  std::optional<bool> state(State state) const override {
    const QAccessibleInterface* row = role == Role::Cell ? nullptr : modelOfCell(place_).rowAt(place_);
    if (row && state != State::Enabled && accessibleState(*row, state) == true) return true;
    if (state == State::Enabled) return owner->isIn(state) && !part()->state().disabled;
    return state == State::Readonly ? !part()->state().editable : accessibleState(*part(), state);
  }
  QRect rect() const override {
    QRect all;
    for (const QModelIndex& each : cells()) {
      if (const QAccessibleInterface* held = modelOfCell(each).cellAt(each)) all |= held->rect();
    }
    return all;
  }
  bool reveal(Aim aim) override { return openBranches(place_.parent()) || Spoken::reveal(aim); }
  void setExpanded(bool /*expanded*/) override {
    if (!toggle(part())) lacks("be expanded or collapsed");
  }

 protected:
  QAccessibleInterface* partIfAny() const override { return modelOfCell(place_).cellAt(standIn_); }

 private:
  static bool toggle(QAccessibleInterface* branch) {
    return doFirstAction(branch,
                         {QAccessibleActionInterface::toggleAction(), QAccessibleActionInterface::pressAction()});
  }
  static bool openBranches(const QModelIndex& branch) {
    if (!branch.isValid()) return false;
    const bool openedOuter = openBranches(branch.parent());
    QAccessibleInterface* own = modelOfCell(branch).cellAt(branch);
    return (own && accessibleState(*own, State::Expanded) == false && toggle(own)) || openedOuter;
  }

  QModelIndex place_;
  // The cell itself, or the first of its row that has a text.
  QModelIndex standIn_;
};

class SpokenHeader : public Spoken<Part> {
 public:
  SpokenHeader(const ElementPtr& owner, QAccessibleInterface* header, int column)
      : Spoken(owner, Role::Header), id_(QAccessible::uniqueId(header)), column_(column) {}

  Identity identity() const override { return {object(), Role::Header, -1, column_}; }
  QString title() const override { return spokenTextOf(part()); }
  QRect rect() const override { return part()->rect(); }

 protected:
  QAccessibleInterface* partIfAny() const override { return QAccessible::accessibleInterface(id_); }

 private:
  QAccessible::Id id_;
  int column_;
};

class SpokenView : public Part, public ModelView, public HasText, public HasRows, public HasColumns {
 public:
  SpokenView(const ElementPtr& owner, QAccessibleInterface* view)
      : Part(owner, Role::Table), id_(QAccessible::uniqueId(view)), model_(view) {
    layer = 0;
    if (view->role() == QAccessible::List) role = Role::List;
    if (view->role() == QAccessible::Tree || model_.nests()) role = Role::Tree;
    if (view->role() == QAccessible::Chart) alsoRoles = {Role::Table, Role::List};
    if (view->role() == QAccessible::List) alsoRoles = {Role::List};
  }

  Identity identity() const override { return {object(), Role::Element, id_}; }
  void findParts(const Query& query, Elements& found) override {
    if (query.role != Role::Header) return findRows(query, {}, found);
    for (const int column : columns()) {
      QAccessibleInterface* header = model_.headerAt(column);
      if (header && query.accepts(columnName(column)))
        found.push_back(std::make_shared<SpokenHeader>(shared_from_this(), header, column));
    }
  }
  QString accessibleName() const override { return view()->text(QAccessible::Name); }
  QString tooltip() const override { return owner->tooltip(); }
  QString id() const override { return owner->id(); }
  QString text() const override { return allText(); }
  std::optional<bool> state(State state) const override { return owner->state(state); }
  QRect rect() const override { return owner->rect(); }
  Hit hitAt(QPoint point) const override { return hitOnPaintedPart(*owner, point); }
  QList<Entry> entries() override { return rowEntries(); }
  qsizetype entryCount() override { return showingRows().size(); }
  QStringList columnNames() const override { return role == Role::List ? QStringList() : namesOfColumns(); }
  QStringList columnValues(qsizetype column) override { return valuesOfColumn(column); }

  QAbstractItemModel* model() const override { return &model_; }
  QList<int> columns() const override {
    QList<int> all;
    for (int column = 0; column < model_.columnCount(); ++column) all.append(column);
    return all;
  }
  bool nests() const override { return role == Role::Tree; }
  // Qt's own views call what is scrolled away invisible.
  bool isRowHidden(const QModelIndex& row) const override {
    const QAccessibleInterface* own = row.parent().isValid() ? nullptr : model_.rowAt(row);
    return own && own->state().invisible && !own->state().offscreen;
  }
  bool isExpanded(const QModelIndex& row) const override {
    const QAccessibleInterface* own = model_.cellAt(row);
    return own && model_.hasChildren(row) && accessibleState(*own, State::Expanded).value_or(true);
  }
  bool isSelected(const QModelIndex& cell) const override {
    const auto says = [](const QAccessibleInterface* own) { return own && own->state().selected; };
    return says(model_.cellAt(cell)) || says(model_.rowAt(cell));
  }
  QString cellText(const QModelIndex& cell) const override { return cell.data().toString(); }
  ElementPtr makePart(Role part, const QModelIndex& index) override {
    return std::make_shared<SpokenRow>(shared_from_this(), *this, part, index);
  }

 private:
  QAccessibleInterface* view() const {
    QAccessibleInterface* found = QAccessible::accessibleInterface(id_);
    if (!found) throwGone();
    return found;
  }

  QAccessible::Id id_;
  mutable AccessibleModel model_;
};

}  // namespace

bool isAccessibleView(QAccessible::Role role) {
  return role == QAccessible::List || role == QAccessible::Table || role == QAccessible::Tree ||
         role == QAccessible::Chart;
}

void addAccessibleView(const ElementPtr& owner, QAccessibleInterface* view, Elements& children) {
  if (view && view->isValid() && isAccessibleView(view->role()))
    children.push_back(std::make_shared<SpokenView>(owner, view));
}

std::optional<bool> accessibleState(const QAccessibleInterface& part, State state) {
  const QAccessible::State own = part.state();
  switch (state) {
    case State::Enabled: return !own.disabled;
    case State::Focused: return own.focused != 0;
    case State::Selected: return own.selected != 0;
    case State::Checked: return own.checkable || own.checked ? std::optional<bool>(own.checked) : std::nullopt;
    case State::Partial: return own.checkStateMixed != 0;
    case State::Readonly: return own.readOnly != 0;
    case State::Expanded:
      return own.expandable || own.expanded || own.collapsed ? std::optional<bool>(own.expanded) : std::nullopt;
  }
  return std::nullopt;
}

Hit hitOnPaintedPart(const Element& owner, QPoint point) {
  constexpr Roles passive{Role::Element, Role::Clickable, Role::Label};
  const Hit hit = owner.hitAt(point);
  const ElementPtr taker = hit.kind == Hit::Child ? adaptObject(hit.taker) : nullptr;
  return taker && !passive.has(taker->role) ? Hit{Hit::Other, hit.taker} : hit;
}

}  // namespace uit::probe
