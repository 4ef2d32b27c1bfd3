// Lists, tables and trees.
#include <QCheckBox>
#include <QHeaderView>
#include <QListView>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QTreeView>

#include "runtime/probe/core/direct_acts.h"
#include "runtime/probe/core/model_view.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/widgets/cell_boxes.h"
#include "runtime/probe/widgets/covers.h"
#include "runtime/probe/widgets/painting.h"
#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

class HeaderSection : public Part, public TakesClicks, public TakesRightClicks, public Resizes {
 public:
  HeaderSection(const ElementPtr& owner, QHeaderView* header, int section)
      : Part(owner, Role::Header), header_(header), section_(section) {}

  Identity identity() const override {
    return {object(), Role::Header, isHorizontal() ? -1 : section_, isHorizontal() ? section_ : -1};
  }
  QString title() const override { return data(Qt::DisplayRole); }
  QString tooltip() const override { return plainText(data(Qt::ToolTipRole)); }
  QRect rect() const override {
    const int start = header()->sectionViewportPosition(section_);
    const int size = header()->sectionSize(section_);
    return Widget::onScreen(header()->viewport(), isHorizontal() ? QRect(start, 0, size, header()->height())
                                                                 : QRect(0, start, header()->width(), size));
  }
  QRect area(Aim /*aim*/) const override { return rect() & Widget::clipped(header(), header()->rect()); }
  Hit hitAt(QPoint point) const override {
    const Hit hit = Widget(header()).hitAt(point);
    if (hit.kind == Hit::Own || !hit.taker) return hit;
    // A frozen column has a header of its own.
    const auto* twin = qobject_cast<QHeaderView*>(hit.taker->parent());
    const bool isSame = twin && hit.taker == twin->viewport() && twin->model() == header()->model() &&
                        twin->orientation() == header()->orientation() &&
                        twin->logicalIndexAt(twin->viewport()->mapFromGlobal(point)) == section_;
    return {isSame ? Hit::Own : Hit::Other, hit.taker};
  }
  bool reveal(Aim aim) override {
    auto* view = static_cast<QAbstractItemView*>(object());
    const bool moved = Widget::bringIntoView(view, header()->geometry());
    if (area(aim).contains(rect().center())) return scrollClearOfCovers(*view, *this, aim) || moved;
    QScrollBar* bar = isHorizontal() ? view->horizontalScrollBar() : view->verticalScrollBar();
    const bool byItem = (isHorizontal() ? view->horizontalScrollMode() : view->verticalScrollMode()) ==
                        QAbstractItemView::ScrollPerItem;
    bar->setValue(byItem ? sectionsShownBefore() : header()->sectionPosition(section_));
    scrollClearOfCovers(*view, *this, aim);
    return true;
  }
  void click() override {
    reveal(Aim::Body);
    Widget(header()).sendClick(rect().center());
  }
  void openContextMenu() override { Widget(header()).sendContextMenu(rect().center()); }
  void resize(QSize size) override {
    header()->resizeSection(section_, size.width());
    if (header()->sectionSize(section_) == size.width()) return;
    throw Failure(Reason::NotActionable,
                  "the column keeps a width of " + std::to_string(header()->sectionSize(section_)));
  }

 private:
  QHeaderView* header() const {
    if (!header_ || !header_->model()) throwGone();
    return header_;
  }
  int sectionsShownBefore() const {
    int count = 0;
    for (int position = header()->visualIndex(section_) - 1; position >= 0; --position)
      count += header()->isSectionHidden(header()->logicalIndex(position)) ? 0 : 1;
    return count;
  }
  bool isHorizontal() const { return header()->orientation() == Qt::Horizontal; }
  QString data(Qt::ItemDataRole role) const {
    return header()->model()->headerData(section_, header()->orientation(), role).toString();
  }

  QPointer<QHeaderView> header_;
  int section_;
};

QWidgetList widgetsIn(const QAbstractItemView& view, const QModelIndex& cell) {
  QWidget* held = view.indexWidget(cell);
  return held ? QWidgetList{held} + held->findChildren<QWidget*>() : QWidgetList();
}

class ViewPart : public ModelPart,
                 public PaintsText,
                 public TakesClicks,
                 public TakesDoubleClicks,
                 public TakesRightClicks,
                 public Selects,
                 public Ticks,
                 public Expands,
                 public OpensEditor {
 public:
  using ModelPart::ModelPart;

  QString readText(Reading reading) const override { return textAs(reading); }
  void addChildren(Elements& children, bool /*hiddenToo*/) override {
    for (const QModelIndex& own : cells()) {
      if (QWidget* widget = widgetInCell(*view(), own)) children.push_back(adaptWidget(widget));
    }
  }
  std::optional<bool> state(State state) const override {
    if (const ElementPtr box = state == State::Checked || state == State::Partial ? heldCheckBox() : nullptr)
      return box->state(state);
    if (state == State::Checked && role == Role::Cell && !checkableCell().isValid()) {
      const QVariant edited = cell().data(Qt::EditRole);
      if (edited.typeId() == QMetaType::Bool) return edited.toBool();
    }
    if (state == State::Readonly && !view()->editTriggers()) return !editorWidget();
    if (state == State::Focused) return view()->hasFocus() && cells().contains(view()->currentIndex());
    return ModelPart::state(state);
  }
  QRect rect() const override {
    QRect local;
    for (const QModelIndex& own : cells()) local |= view()->visualRect(own);
    return Widget::onScreen(view()->viewport(), local);
  }
  QRect area(Aim aim) const override {
    const ElementPtr box = aim == Aim::CheckBox ? heldCheckBox() : nullptr;
    return box ? box->area(aim) : Widget::clipped(view()->viewport(), localArea(aim));
  }
  Hit hitAt(QPoint point) const override { return hitOnCells(*view(), cells(), owner->hitAt(point), point); }
  bool reveal(Aim aim) override {
    const QPersistentModelIndex shown = aim == Aim::CheckBox ? cellWithCheckBox() : cell();
    const QRect before = view()->visualRect(shown);
    const QPointer<QTreeView> tree = qobject_cast<QTreeView*>(view());
    for (QPersistentModelIndex branch = shown.parent(); tree && branch.isValid() && branch != tree->rootIndex();
         branch = branch.parent()) {
      tree->expand(branch);
    }
    // A click on a row that is half in view would make the view scroll under the pointer.
    view()->scrollTo(shown);
    const QRect after = view()->visualRect(shown);
    const QRect inView = (after & view()->viewport()->rect()).translated(view()->viewport()->pos());
    const bool moved = Widget::bringIntoView(view(), inView) || after != before;
    return scrollClearOfCovers(*view(), *this, aim) || moved;
  }

  void click() override {
    const QPointer<QAbstractItemView> owningView = view();
    const QPersistentModelIndex clicked = cell();
    select();
    if (owningView && clicked.isValid()) Q_EMIT owningView->clicked(clicked);
  }
  void doubleClick() override {
    reveal(Aim::Body);
    static_cast<Widget&>(*owner).sendDoubleClick(area(Aim::Body).center());
  }
  void openContextMenu() override {
    reveal(Aim::Body);
    select();
    static_cast<Widget&>(*owner).sendContextMenu(area(Aim::Body).center());
  }
  void select() override {
    if (!clickUnselects() || !isIn(State::Selected)) view()->setCurrentIndex(cell());
  }
  bool clickUnselects() const override { return view()->selectionMode() == QAbstractItemView::MultiSelection; }
  void setChecked(bool checked) override {
    if (const ElementPtr box = heldCheckBox()) return direct::setChecked(box, checked);
    if (!checkableCell().isValid()) lacks("be ticked directly");
    view()->model()->setData(checkableCell(), checked ? Qt::Checked : Qt::Unchecked, Qt::CheckStateRole);
  }
  void setExpanded(bool expanded) override {
    auto* tree = static_cast<QTreeView*>(view());
    if (!tree->itemsExpandable()) throw Failure(Reason::NotActionable, "this tree's branches are locked");
    tree->setExpanded(index().siblingAtColumn(0), expanded);
  }

  ElementPtr editor() override {
    QWidget* editor = editorWidget();
    if (!editor) return nullptr;
    // An editor may be a panel of several widgets; the one that takes the text has the focus.
    ElementPtr element = adaptWidget(editor);
    for (QWidget* inner : editor->findChildren<QWidget*>()) {
      if (element->state(State::Readonly)) break;
      if (inner->isVisible() && !inner->isWindow()) element = adaptWidget(inner);
    }
    return element->state(State::Readonly) ? element : adaptWidget(editor);
  }
  EditGesture editGesture() const override {
    if (view()->editTriggers().testFlag(QAbstractItemView::EditKeyPressed) && view()->hasFocus())
      return EditGesture::EditKey;
    const bool byClick = view()->editTriggers().testFlag(QAbstractItemView::DoubleClicked) || !view()->editTriggers();
    return byClick ? EditGesture::DoubleClick : EditGesture::Method;
  }
  void openEditor() override {
    view()->setCurrentIndex(cell());
    if (!editorWidget()) view()->edit(cell());
  }
  void commitEditor() override { view()->setFocus(Qt::OtherFocusReason); }

 private:
  QAbstractItemView* view() const { return static_cast<QAbstractItemView*>(object()); }

  QCheckBox* checkBoxIn(const QModelIndex& own) const {
    QWidget* held = widgetInCell(*view(), own);
    auto* box = qobject_cast<QCheckBox*>(held);
    return box || !held ? box : held->findChild<QCheckBox*>();
  }

  // Where the model has no check state, a widget or an editor in the row may have one.
  QModelIndex cellWithCheckBox() const {
    if (checkableCell().isValid()) return checkableCell();
    for (const QModelIndex& own : cells()) {
      if (checkBoxIn(own)) return own;
    }
    return cell();
  }

  ElementPtr heldCheckBox() const {
    QCheckBox* box = checkBoxIn(cellWithCheckBox());
    return box ? adaptWidget(box) : nullptr;
  }

  QWidget* editorWidget() const { return widgetInCell(*view(), cell()); }

  QRect expander() const {
    const auto* tree = qobject_cast<QTreeView*>(view());
    const QModelIndex row = index().siblingAtColumn(0);
    if (!tree || tree->isRightToLeft() || tree->treePosition() > 0 || !tree->model()->hasChildren(row)) return {};
    if (!tree->rootIsDecorated() && row.parent() == tree->rootIndex()) return {};
    const QRect item = tree->visualRect(row);
    return {item.left() - tree->indentation(), item.top(), tree->indentation(), item.height()};
  }

  QRect localArea(Aim aim) const {
    if (aim == Aim::Expander) return expander();
    if (aim == Aim::CheckBox) return checkBoxOfCell(*view(), checkableCell());
    QRect place = view()->visualRect(cell());
    if (!cell().data(Qt::CheckStateRole).isValid()) return place;
    // A plain click must not tick the box.
    const QRect box = checkBoxOfCell(*view(), cell());
    QRect rest = place;
    box.left() - place.left() > place.right() - box.right() ? rest.setRight(box.left() - 1)
                                                            : rest.setLeft(box.right() + 1);
    return rest.isEmpty() ? place : rest;
  }
};

struct DelegateText : QStyledItemDelegate {
  static QString of(const QStyledItemDelegate& delegate, const QModelIndex& cell, const QLocale& locale,
                    const QWidget* view) {
    QStyleOptionViewItem option;
    option.widget = view;
    option.locale = locale;
    (delegate.*&DelegateText::initStyleOption)(&option, cell);
    return option.text;
  }
};

// A tree drops the presses that come while it unfolds.
struct ViewState : QAbstractItemView {
  static bool animates(const QAbstractItemView& view) { return (view.*&ViewState::state)() == AnimatingState; }
};

class ItemView : public WidgetOf<QAbstractItemView>,
                 public ModelView,
                 public PaintsText,
                 public HasText,
                 public HasRows,
                 public HasColumns,
                 public HasRelatedObjects {
 public:
  explicit ItemView(QAbstractItemView* view)
      : WidgetOf(view, qobject_cast<QTreeView*>(view)    ? Role::Tree
                       : qobject_cast<QTableView*>(view) ? Role::Table
                                                         : Role::List) {
    // A tree with no branches is how many apps make a table.
    if (role == Role::Tree && header() && header()->count() > 1) rolesIfNamed.add(Role::Table);
  }

  void findParts(const Query& query, Elements& found) override {
    if (!model() || (!query.direct && repeatsOuterView(*self()))) return;
    if (query.role != Role::Header) return findRows(query, rootIndex(), found);
    addSections(header(), query, found);
    if (table() && query.isNamed()) addSections(table()->verticalHeader(), query, found);
  }
  QString text() const override { return allText(); }
  QString readText(Reading reading) const override { return allText(reading); }
  std::optional<std::string> obstacle() const override {
    return ViewState::animates(*self()) ? std::optional("is in a tree that is still unfolding") : std::nullopt;
  }
  QString value() const override {
    return self()->currentIndex().isValid() ? readItem(self()->currentIndex(), Reading::Shown) : QString();
  }
  QList<Entry> entries() override { return rowEntries(); }
  std::optional<QStringList> paintedEntries() override {
    QStringList texts;
    for (const QModelIndex& row : showingRows()) texts.append(readItem(row, Reading::Shown));
    return texts;
  }
  qsizetype entryCount() override { return showingRows().size(); }
  QStringList columnNames() const override { return role == Role::List ? QStringList() : namesOfColumns(); }
  QStringList columnValues(qsizetype column) override { return valuesOfColumn(column); }
  QObject* relatedObject(const QString& name) const override {
    if (name == "model") return model();
    return name == "selectionModel" ? self()->selectionModel() : nullptr;
  }

  QAbstractItemModel* model() const override { return self()->model(); }
  QModelIndex rootIndex() const override { return self()->rootIndex(); }
  QList<int> columns() const override {
    const QHeaderView* sections = header();
    if (!sections) return {self()->property("modelColumn").toInt()};
    QList<int> shown;
    for (int position = 0; position < sections->count(); ++position) {
      if (!sections->isSectionHidden(sections->logicalIndex(position))) shown.append(sections->logicalIndex(position));
    }
    return shown;
  }
  bool nests() const override {
    return tree() && (tree()->itemsExpandable() || !model()->inherits("QFileSystemModel"));
  }
  bool isRowHidden(const QModelIndex& row) const override {
    if (tree()) return tree()->isRowHidden(row.row(), row.parent());
    if (table()) return table()->isRowHidden(row.row());
    const auto* list = qobject_cast<QListView*>(self());
    return list && list->isRowHidden(row.row());
  }
  bool isExpanded(const QModelIndex& row) const override {
    return tree() && tree()->isExpanded(row) && model()->hasChildren(row);
  }
  bool isSelected(const QModelIndex& cell) const override {
    return self()->selectionModel() && self()->selectionModel()->isSelected(cell);
  }
  void expand(const QModelIndex& row) override { tree()->expand(row); }
  QString cellText(const QModelIndex& cell) const override {
    QString text = drawnText(cell);
    for (QWidget* widget : text.isEmpty() ? widgetsIn(*self(), cell) : QWidgetList()) {
      // A row's name is what it says, not what its buttons do.
      const bool speaks =
          widget == self()->indexWidget(cell) || (!widget->isHidden() && !qobject_cast<QPushButton*>(widget));
      const ElementPtr element = speaks && text.isEmpty() ? adaptWidget(widget) : nullptr;
      if (element && !element->is(Role::Password)) text = textOf(*element);
    }
    return text;
  }
  bool hasOwnDelegates() const override { return widgets::hasOwnDelegates(*self()); }
  std::optional<QString> paintedText(const QModelIndex& cell, const QString& modelText) const override {
    // Of a larger model, only the cells in view and those without text are painted.
    constexpr int mostCellsPainted = 5000;
    if (isStock(self()->itemDelegateForIndex(cell))) return std::nullopt;
    const bool isPastLimit = (cell.row() + 1) * qint64{model()->columnCount(cell.parent())} > mostCellsPainted;
    if (isPastLimit && !modelText.isEmpty() && !hasMadePart_ &&
        !self()->visualRect(cell).intersects(self()->viewport()->rect()))
      return std::nullopt;
    return paintedTextOfCell(*self(), cell);
  }
  ElementPtr makePart(Role part, const QModelIndex& index) override {
    hasMadePart_ = true;
    return std::make_shared<ViewPart>(shared_from_this(), *this, part, index);
  }

 private:
  QTreeView* tree() const { return qobject_cast<QTreeView*>(self()); }
  QTableView* table() const { return qobject_cast<QTableView*>(self()); }
  QHeaderView* header() const { return tree() ? tree()->header() : table() ? table()->horizontalHeader() : nullptr; }

  QString drawnText(const QModelIndex& cell) const {
    const QVariant data = cell.data();
    const auto* delegate = qobject_cast<QStyledItemDelegate*>(self()->itemDelegateForIndex(cell));
    // Qt's own delegate draws text as it is.
    const bool isQts = isStock(delegate);
    if (!delegate || (isQts && (data.typeId() == QMetaType::QString || !data.isValid()))) return data.toString();
    QLocale locale = self()->locale();
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    QString drawn = isQts ? delegate->displayText(data, locale) : DelegateText::of(*delegate, cell, locale, self());
    // A delegate may blank the text in order to paint it itself.
    return drawn.isEmpty() ? data.toString() : drawn.replace(QChar::LineSeparator, u'\n');
  }

  void addSections(QHeaderView* sections, const Query& query, Elements& found) {
    if (!sections || sections->isHidden()) return;
    for (int position = 0;
         position < sections->count() && (query.limit == 0 || query.isNamed() || position < query.limit); ++position) {
      const int section = sections->logicalIndex(position);
      if (sections->isSectionHidden(section) ||
          !query.accepts(model()->headerData(section, sections->orientation()).toString()))
        continue;
      found.push_back(std::make_shared<HeaderSection>(shared_from_this(), sections, section));
    }
  }

  // A row or a cell has been found, and is painted wherever it is.
  bool hasMadePart_ = false;
};

}  // namespace

void addViewAdapters(Adapters& adapters) { addAdapter<ItemView>(adapters); }

}  // namespace uit::probe::widgets
