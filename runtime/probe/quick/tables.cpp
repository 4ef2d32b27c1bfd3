// TableView and TreeView.
#include <QItemSelectionModel>
#include <QQuickWindow>
#include <numeric>

#include "runtime/probe/core/model_view.h"
#include "runtime/probe/quick/delegate_part.h"

namespace uit::probe::quick {
namespace {

// The cell's row is -1 for an index in a branch that is closed.
QPoint cellOf(QObject* view, const QModelIndex& index) {
  return view->inherits("QQuickTreeView") ? call(view, "cellAtIndex", {index}).toPoint()
                                          : QPoint(index.column(), index.row());
}

QQuickItem* delegateOfCell(QObject* view, QPoint cell) {
  const auto bound = [&](const char* name) { return view->property(name).toInt(); };
  const QRect loaded(QPoint(bound("leftColumn"), bound("topRow")), QPoint(bound("rightColumn"), bound("bottomRow")));
  return cell.y() >= 0 && loaded.contains(cell) ? qobject_cast<QQuickItem*>(objectOf(call(view, "itemAtCell", {cell})))
                                                : nullptr;
}

void positionAtCell(QObject* view, QPoint cell) {
  call(view, "positionViewAtCell", {cell, static_cast<int>(Qt::AlignCenter)});
  call(view, "forceLayout");
}

QItemSelectionModel* selectionOf(const QObject* view) {
  return qobject_cast<QItemSelectionModel*>(objectOf(view->property("selectionModel")));
}

class TablePart : public WithDelegate<ModelPart>, public Selects, public Expands {
 public:
  using WithDelegate::WithDelegate;

  void addChildren(Elements& children, bool /*hiddenToo*/) override {
    if (!delegate()) createDelegate();
    for (const QModelIndex& own : cells()) {
      if (QQuickItem* item = delegateOfCell(object(), cellOf(object(), own))) children.push_back(adaptItem(item));
    }
  }
  QRect rect() const override {
    QRect all;
    for (const QModelIndex& own : cells()) {
      if (QQuickItem* item = delegateOfCell(object(), cellOf(object(), own))) all |= Item(item).rect();
    }
    return all;
  }
  // Searches read the model, so that they do not depend on scrolling. A cell that a target names is read as drawn.
  QString text() const override {
    if (role != Role::Cell) return ModelPart::text();
    if (!delegate()) createDelegate();
    const QString drawn = firstTextIn(delegate());
    return drawn.isEmpty() ? ModelPart::text() : drawn;
  }
  void select() override {
    if (QItemSelectionModel* selection = selectionOf(object()))
      selection->setCurrentIndex(cell(), QItemSelectionModel::ClearAndSelect);
  }
  void setExpanded(bool expanded) override {
    call(object(), expanded ? "expand" : "collapse", {cellOf(object(), index()).y()});
  }

 protected:
  QQuickItem* delegate() const override { return delegateOfCell(object(), cellOf(object(), cell())); }
  void createDelegate() const override {
    if (object()->inherits("QQuickTreeView")) call(object(), "expandToIndex", {index().siblingAtColumn(0)});
    call(object(), "forceLayout");
    if (!delegate()) positionAtCell(object(), cellOf(object(), cell()));
  }
};

class HeaderPart : public Part {
 public:
  HeaderPart(const ElementPtr& owner, QQuickItem* header, int column, QString name)
      : Part(owner, Role::Header), header(header), column(column), name_(std::move(name)) {}

  Identity identity() const override { return {object(), Role::Header, -1, column}; }
  QString title() const override { return name_; }

 protected:
  const QPointer<QQuickItem> header;
  const int column;

 private:
  QString name_;
};

class HeaderCell : public WithDelegate<HeaderPart>, public Resizes {
 public:
  using WithDelegate::WithDelegate;

  void resize(QSize size) override {
    if (object()->metaObject()->indexOfMethod("clearColumnWidths()") < 0) lacks("be resized before Qt 6.5");
    call(object(), "setColumnWidth", {column, size.width()});
  }

 protected:
  QQuickItem* delegate() const override { return header ? delegateOfCell(header, {column, 0}) : nullptr; }
  void createDelegate() const override { positionAtCell(object(), {column, object()->property("topRow").toInt()}); }
};

// Only the delegates in view: those that wait to be reused still claim to be visible.
class Grid : public Item {
 public:
  using Item::Item;

  void addChildren(Elements& children, bool /*hiddenToo*/) override {
    for (int row = get("topRow").toInt(); row <= get("bottomRow").toInt(); ++row) {
      for (int column = get("leftColumn").toInt(); column <= get("rightColumn").toInt(); ++column) {
        if (QQuickItem* delegate = delegateOfCell(object(), {column, row})) children.push_back(adaptItem(delegate));
      }
    }
  }
};

class TableView : public Grid, public ModelView, public HasText, public HasRows, public HasColumns {
 public:
  TableView(QQuickItem* view, Role role) : Grid(view, role) {}

  void findParts(const Query& query, Elements& found) override {
    if (query.role != Role::Header) return findRows(query, {}, found);
    for (const int column : header() ? columns() : QList<int>()) {
      if (query.accepts(columnName(column)))
        found.push_back(std::make_shared<HeaderCell>(shared_from_this(), header(), column, columnName(column)));
    }
  }
  QString text() const override { return allText(); }
  QList<Entry> entries() override { return rowEntries(); }
  qsizetype entryCount() override { return model() ? showingRows().size() : get("rows").toInt(); }
  QStringList columnNames() const override { return namesOfColumns(); }
  QStringList columnValues(qsizetype column) override { return valuesOfColumn(column); }

  QAbstractItemModel* model() const override { return itemModelOf(object()); }
  QList<int> columns() const override {
    QList<int> all(model() ? model()->columnCount() : 0);
    std::iota(all.begin(), all.end(), 0);
    return all;
  }
  // A header may have a model of its own.
  QString columnName(int column) const override {
    const QStringList names = header() ? header()->property("model").toStringList() : QStringList();
    if (column < names.size()) return names[column];
    QQuickItem* drawn = header() ? delegateOfCell(header(), {column, 0}) : nullptr;
    return drawn ? firstTextIn(drawn) : ModelView::columnName(column);
  }
  bool nests() const override { return role == Role::Tree; }
  bool isExpanded(const QModelIndex& row) const override {
    const int position = nests() ? cellOf(object(), row).y() : -1;
    return position >= 0 && call(object(), "isExpanded", {position}).toBool();
  }
  // A click makes a cell the current one, and selects nothing.
  bool isSelected(const QModelIndex& cell) const override {
    const QItemSelectionModel* selection = selectionOf(object());
    return selection && (selection->hasSelection() ? selection->isSelected(cell) : selection->currentIndex() == cell);
  }
  QString cellText(const QModelIndex& cell) const override {
    const QVariant data = cell.data();
    QQuickItem* drawn = data.isValid() ? nullptr : delegateOfCell(object(), cellOf(object(), cell));
    return drawn ? firstTextIn(drawn) : data.toString();
  }
  ElementPtr makePart(Role part, const QModelIndex& index) override {
    return std::make_shared<TablePart>(shared_from_this(), *this, part, index);
  }

 private:
  QQuickItem* header() const {
    if (!header_) header_ = item()->window() ? headerUnder(item()->window()->contentItem()) : nullptr;
    return *header_;
  }

  QQuickItem* headerUnder(QQuickItem* outer) const {
    if (outer->inherits("QQuickTableView"))
      return outer->inherits("QQuickHorizontalHeaderView") && itemIn(outer, "syncView") == item() ? outer : nullptr;
    for (QQuickItem* child : outer->childItems()) {
      if (QQuickItem* found = headerUnder(child)) return found;
    }
    return nullptr;
  }

  mutable std::optional<QPointer<QQuickItem>> header_;
};

}  // namespace

void addTableAdapters(Adapters& adapters) {
  adapters["QQuickTableView"] = make<TableView, Role::Table>;
  adapters["QQuickTreeView"] = make<TableView, Role::Tree>;
  adapters["QQuickHeaderViewBase"] = make<Grid>;
}

}  // namespace uit::probe::quick
