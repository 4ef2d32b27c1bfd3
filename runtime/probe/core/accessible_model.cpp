#include "runtime/probe/core/accessible_model.h"

#include <algorithm>

namespace uit::probe {
namespace {

QAccessibleInterface* stillValid(QAccessibleInterface* part) { return part && part->isValid() ? part : nullptr; }
QAccessibleInterface* partWithId(QAccessible::Id id) { return stillValid(QAccessible::accessibleInterface(id)); }

QList<QAccessibleInterface*> accessibleChildrenOf(QAccessibleInterface* outer) {
  QList<QAccessibleInterface*> children;
  for (int i = 0, count = outer->childCount(); i < count; ++i) {
    if (QAccessibleInterface* child = stillValid(outer->child(i))) children.append(child);
  }
  return children;
}

bool isFurniture(QAccessible::Role role) {
  return role == QAccessible::ScrollBar || role == QAccessible::Button || role == QAccessible::Separator ||
         role == QAccessible::RowHeader;
}

}  // namespace

QString spokenTextOf(QAccessibleInterface* part) {
  if (!part) return {};
  for (const QAccessible::Text kind : {QAccessible::Name, QAccessible::Value}) {
    if (QString text = part->text(kind); !text.isEmpty()) return text;
  }
  for (QAccessibleInterface* child : accessibleChildrenOf(part)) {
    if (QString text = spokenTextOf(child); !text.isEmpty()) return text;
  }
  return {};
}

AccessibleModel::AccessibleModel(QAccessibleInterface* view) : view_(QAccessible::uniqueId(view)) {
  if (table()) {
    columnCount_ = table()->columnCount();
    return;
  }
  listsPoints_ = view->role() == QAccessible::Chart;
  gather(view, root_);
  if (listsPoints_) columnCount_ = 2;
  columnCount_ = std::max(columnCount_, static_cast<int>(headers_.size()));
}

QAccessibleTableInterface* AccessibleModel::table() const {
  QAccessibleInterface* view = partWithId(view_);
  return view ? view->tableInterface() : nullptr;
}

AccessibleModel::Row& AccessibleModel::addRow(Row& parent, QAccessibleInterface* own) {
  Row& row = *parent.children.emplace_back(std::make_unique<Row>());
  row.id = own ? QAccessible::uniqueId(own) : 0;
  row.parent = &parent;
  row.position = static_cast<int>(parent.children.size()) - 1;
  nests_ = nests_ || &parent != &root_;
  return row;
}

void AccessibleModel::gatherRow(QAccessibleInterface* own, Row& parent) {
  QList<QAccessible::Id> cells;
  for (QAccessibleInterface* cell : accessibleChildrenOf(own))
    (cell->role() == QAccessible::ColumnHeader ? headers_ : cells).append(QAccessible::uniqueId(cell));
  listsPoints_ = false;
  if (cells.isEmpty()) return;
  addRow(parent, own).cells = cells;
  columnCount_ = std::max(columnCount_, static_cast<int>(cells.size()));
}

// Cells that no row holds make one while they stand side by side.
void AccessibleModel::gatherLooseCell(QAccessibleInterface* cell, Row& parent) {
  Row* last = parent.children.empty() || parent.children.back()->id != 0 ? nullptr : parent.children.back().get();
  const QAccessibleInterface* first = last ? partWithId(last->cells.first()) : nullptr;
  const bool continues =
      first && (headers_.isEmpty() ? first->rect().top() == cell->rect().top() : last->cells.size() < headers_.size());
  Row& row = continues ? *last : addRow(parent, nullptr);
  row.cells.append(QAccessible::uniqueId(cell));
  columnCount_ = std::max(columnCount_, static_cast<int>(row.cells.size()));
  listsPoints_ = false;
}

void AccessibleModel::gather(QAccessibleInterface* outer, Row& parent) {
  for (QAccessibleInterface* child : accessibleChildrenOf(outer)) {
    const QAccessible::Role role = child->role();
    const bool isItem = role == QAccessible::ListItem || role == QAccessible::TreeItem;
    if (role == QAccessible::ColumnHeader) {
      headers_.append(QAccessible::uniqueId(child));
    } else if (role == QAccessible::Row) {
      gatherRow(child, parent);
    } else if (role == QAccessible::Cell) {
      gatherLooseCell(child, parent);
    } else if (isItem || (listsPoints_ && !isFurniture(role) && !child->text(QAccessible::Name).isEmpty())) {
      Row& row = addRow(parent, child);
      row.cells = {row.id};
      gather(child, row);
    } else if (!isFurniture(role)) {
      gather(child, parent);
    }
  }
}

const AccessibleModel::Row* AccessibleModel::rowOf(const QModelIndex& index) const {
  const auto* outer = static_cast<const Row*>(index.constInternalPointer());
  if (!index.isValid()) return &root_;
  return std::cmp_less(index.row(), outer->children.size()) ? outer->children[index.row()].get() : nullptr;
}

QModelIndex AccessibleModel::index(int row, int column, const QModelIndex& parent) const {
  return hasIndex(row, column, parent) ? createIndex(row, column, rowOf(parent)) : QModelIndex();
}

QModelIndex AccessibleModel::parent(const QModelIndex& child) const {
  const auto* outer = static_cast<const Row*>(child.constInternalPointer());
  return outer && outer->parent ? createIndex(outer->position, 0, outer->parent) : QModelIndex();
}

int AccessibleModel::rowCount(const QModelIndex& parent) const {
  if (table()) return parent.isValid() ? 0 : table()->rowCount();
  return parent.column() <= 0 && rowOf(parent) ? static_cast<int>(rowOf(parent)->children.size()) : 0;
}

QAccessibleInterface* AccessibleModel::cellAt(const QModelIndex& index) const {
  if (!index.isValid()) return nullptr;
  if (table())
    return index.row() < table()->rowCount() ? stillValid(table()->cellAt(index.row(), index.column())) : nullptr;
  return rowOf(index) ? partWithId(rowOf(index)->cells.value(listsPoints_ ? 0 : index.column())) : nullptr;
}

QAccessibleInterface* AccessibleModel::rowAt(const QModelIndex& index) const {
  return index.isValid() && rowOf(index) ? partWithId(rowOf(index)->id) : nullptr;
}

QAccessibleInterface* AccessibleModel::headerAt(int column) const {
  if (!table()) return partWithId(headers_.value(column));
  QAccessibleInterface* cell = cellAt(index(0, column));
  const QAccessibleTableCellInterface* place = cell ? cell->tableCellInterface() : nullptr;
  return place ? stillValid(place->columnHeaderCells().value(0)) : nullptr;
}

QVariant AccessibleModel::data(const QModelIndex& index, int role) const {
  QAccessibleInterface* cell = cellAt(index);
  if (cell && role == Qt::ToolTipRole) return cell->text(QAccessible::Description);
  if (!cell || role != Qt::DisplayRole) return {};
  if (!listsPoints_ || index.column() == 0) return spokenTextOf(cell);
  const QString value = cell->text(QAccessible::Value);
  return value.isEmpty() && cell->valueInterface() ? cell->valueInterface()->currentValue().toString() : value;
}

QVariant AccessibleModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
  if (listsPoints_) return section == 0 ? "Name" : "Value";
  const QString description = table() ? table()->columnDescription(section) : QString();
  return description.isEmpty() ? spokenTextOf(headerAt(section)) : description;
}

}  // namespace uit::probe
