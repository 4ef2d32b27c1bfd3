// Combos and the items that they offer.
#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QListView>
#include <QMouseEvent>
#include <QStyleOptionComboBox>

#include "runtime/probe/core/model_view.h"
#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

// An item can be found while its combo is closed, but is on screen only while the combo is open.
class ComboItem : public Part, public HasModelData, public TakesClicks {
 public:
  ComboItem(const ElementPtr& owner, const QModelIndex& index) : Part(owner, Role::Item), index_(index) {}

  bool exists() const override { return Part::exists() && index_.isValid(); }
  Identity identity() const override { return {object(), Role::Item, index_.row(), 0, index_.internalId()}; }
  QString title() const override {
    return index_.data(combo()->isEditable() ? Qt::EditRole : Qt::DisplayRole).toString();
  }
  QModelIndexList modelCells() const override { return {index_}; }
  QString tooltip() const override { return index_.data(Qt::ToolTipRole).toString(); }
  std::optional<bool> state(State state) const override {
    // Of an item in a tree, the combo tells only its row and its text.
    if (state == State::Selected && index_.flags().testFlag(Qt::ItemIsSelectable))
      return combo()->currentIndex() == index_.row() &&
             (!view()->inherits("QTreeView") || combo()->currentText() == title());
    if (state == State::Checked && index_.data(Qt::CheckStateRole).isValid())
      return index_.data(Qt::CheckStateRole).toInt() == Qt::Checked;
    if (state == State::Enabled) return combo()->isEnabled() && index_.flags().testFlag(Qt::ItemIsEnabled);
    return std::nullopt;
  }
  QWindow* window() const override { return isOpen() ? Widget(view()).window() : owner->window(); }
  QRect rect() const override {
    return isOpen() ? Widget::onScreen(view()->viewport(), view()->visualRect(index_)) : owner->rect();
  }
  QRect area(Aim /*aim*/) const override {
    return isOpen() ? Widget::clipped(view()->viewport(), view()->visualRect(index_)) : QRect();
  }
  Hit hitAt(QPoint /*point*/) const override { return {Hit::Own}; }
  bool reveal(Aim /*aim*/) override {
    if (!isOpen()) return false;
    // The list ignores a quick click until the pointer has moved away, for which a small one has no room.
    const QPoint away(-1000, -1000);
    QMouseEvent move(QEvent::MouseMove, away, view()->mapToGlobal(away), Qt::NoButton, Qt::NoButton, Qt::NoModifier);
    QCoreApplication::sendEvent(view()->viewport(), &move);
    const QRect before = rect();
    view()->scrollTo(index_);
    Widget::bringIntoView(view()->viewport(), view()->visualRect(index_));
    return rect() != before;
  }
  void click() override {
    const QPointer<QComboBox> box = combo();
    const int row = index_.row();
    box->hidePopup();
    const QPersistentModelIndex root = box->rootModelIndex();
    box->setRootModelIndex(index_.parent());
    box->setCurrentIndex(row);
    if (box) box->setRootModelIndex(root);
    if (box) Q_EMIT box->activated(row);
    if (box) Q_EMIT box->textActivated(box->currentText());
  }

 private:
  QComboBox* combo() const { return static_cast<QComboBox*>(object()); }
  QAbstractItemView* view() const { return combo()->view(); }
  bool isOpen() const { return view()->isVisible(); }

  QPersistentModelIndex index_;
};

class ComboBox : public WidgetOf<QComboBox>,
                 public HasText,
                 public HasRows,
                 public HasRelatedObjects,
                 public EditsText {
 public:
  explicit ComboBox(QComboBox* combo) : WidgetOf(combo, Role::Combo) {}

  QString placeholder() const override {
    return self()->lineEdit() && self()->placeholderText().isEmpty() ? self()->lineEdit()->placeholderText()
                                                                     : self()->placeholderText();
  }
  QString text() const override { return self()->currentText(); }
  std::optional<bool> state(State state) const override {
    if (state == State::Readonly) return !self()->isEditable() || self()->lineEdit()->isReadOnly();
    if (state == State::Expanded) return self()->view()->isVisible();
    return Widget::state(state);
  }
  QList<Entry> entries() override {
    QList<Entry> all;
    for (const int row : offeredRows()) all.append({self()->itemText(row), row == self()->currentIndex()});
    return all;
  }
  void findParts(const Query& query, Elements& found) override {
    if (!query.direct || query.role != Role::Item) return;
    QList<int> rows = query.path.size() > 1 ? QList<int>() : offeredRows();
    if (!query.path.isEmpty()) {
      rows.removeIf([&](int row) { return !query.path.first().matchesText(self()->itemText(row)); });
      if (query.isForOneText())
        preferExact(rows, query.path.first().text(), [&](int row) { return self()->itemText(row); });
    }
    for (const int row : rows) found.push_back(std::make_shared<ComboItem>(shared_from_this(), indexOf(row)));
    if (rows.isEmpty() && self()->view()->inherits("QTreeView")) findInTree(query, found);
  }
  QObject* relatedObject(const QString& name) const override { return name == "model" ? self()->model() : nullptr; }
  void click() override { self()->showPopup(); }
  void selectAll() override {
    if (self()->lineEdit()) self()->lineEdit()->selectAll();
  }
  void setText(const QString& text) override { self()->setEditText(text); }
  bool hasCompletedInline() const override { return self()->lineEdit() && self()->lineEdit()->hasSelectedText(); }

 protected:
  QRect localArea(Aim aim) const override {
    if (aim == Aim::Text && self()->lineEdit()) return self()->lineEdit()->geometry();
    QStyleOptionComboBox option;
    option.initFrom(self());
    option.editable = self()->isEditable();
    const QRect arrow = self()->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxArrow, self());
    return arrow.isEmpty() || (aim != Aim::Opener && self()->isEditable()) ? self()->rect() : arrow;
  }
  bool isInnerPart(const QWidget* /*child*/) const override { return true; }

 private:
  void findInTree(const Query& query, Elements& found) {
    Elements rows;
    adaptWidget(self()->view())->findParts(query, rows);
    for (const ElementPtr& row : rows)
      found.push_back(std::make_shared<ComboItem>(shared_from_this(), static_cast<ModelPart&>(*row).cell()));
  }
  QModelIndex indexOf(int row) const {
    return self()->model()->index(row, self()->modelColumn(), self()->rootModelIndex());
  }

  QList<int> offeredRows() const {
    fetchAll(*self()->model(), self()->rootModelIndex());
    const auto* list = qobject_cast<QListView*>(self()->view());
    QList<int> rows;
    for (int row = 0; row < self()->count(); ++row) {
      const bool isSeparator = indexOf(row).data(Qt::AccessibleDescriptionRole).toString() == u"separator";
      if (!isSeparator && !(list && list->isRowHidden(row))) rows.append(row);
    }
    return rows;
  }
};

}  // namespace

void addComboAdapters(Adapters& adapters) { addAdapter<ComboBox>(adapters); }

}  // namespace uit::probe::widgets
