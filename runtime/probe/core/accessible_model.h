// The rows of a list, table, tree or chart that only tells screen readers about them, as an item model.
#pragma once

#include <QAbstractItemModel>
#include <QAccessible>
#include <memory>
#include <vector>

namespace uit::probe {

// What a screen reader would say of a cell or an item.
QString spokenTextOf(QAccessibleInterface* part);

class AccessibleModel : public QAbstractItemModel {
 public:
  explicit AccessibleModel(QAccessibleInterface* view);

  QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
  QModelIndex parent(const QModelIndex& child) const override;
  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& /*parent*/ = {}) const override { return columnCount_; }
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

  // These are null for what is not there, or has gone.
  QAccessibleInterface* cellAt(const QModelIndex& index) const;
  // Also null if the view has cells but no rows.
  QAccessibleInterface* rowAt(const QModelIndex& index) const;
  QAccessibleInterface* headerAt(int column) const;
  bool nests() const { return nests_; }

 private:
  struct Row {
    QAccessible::Id id = 0;
    QList<QAccessible::Id> cells;
    const Row* parent = nullptr;
    int position = 0;
    std::vector<std::unique_ptr<Row>> children;
  };

  QAccessibleTableInterface* table() const;
  const Row* rowOf(const QModelIndex& index) const;
  Row& addRow(Row& parent, QAccessibleInterface* own);
  void gather(QAccessibleInterface* outer, Row& parent);
  void gatherRow(QAccessibleInterface* own, Row& parent);
  void gatherLooseCell(QAccessibleInterface* cell, Row& parent);

  QAccessible::Id view_;
  Row root_;
  QList<QAccessible::Id> headers_;
  int columnCount_ = 1;
  bool nests_ = false;
  // Its points have no cells, and give their names and their values as two columns.
  bool listsPoints_ = false;
};

}  // namespace uit::probe
