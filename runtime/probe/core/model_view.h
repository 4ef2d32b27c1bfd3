// Rows, cells and items of a QAbstractItemModel, whichever toolkit draws them.
#pragma once

#include <QAbstractItemModel>

#include "runtime/probe/core/loop.h"
#include "runtime/probe/core/query.h"

namespace uit::probe {

inline constexpr milliseconds fetchPatience{1000};
// A model may have no end. False if there was still more at the deadline.
bool fetchAll(QAbstractItemModel& model, const QModelIndex& parent, Clock::time_point deadline = now() + fetchPatience);

// How one view presents its model. A row is named by its index in column 0.
class ModelView {
 public:
  virtual ~ModelView() = default;

  virtual QAbstractItemModel* model() const = 0;
  virtual QModelIndex rootIndex() const { return {}; }
  // The columns that show, from the left.
  virtual QList<int> columns() const = 0;
  virtual QString columnName(int column) const;
  virtual bool nests() const { return false; }
  virtual bool isRowHidden(const QModelIndex& /*row*/) const { return false; }
  virtual bool isExpanded(const QModelIndex& /*row*/) const { return false; }
  virtual void expand(const QModelIndex& /*row*/) {}
  virtual bool isSelected(const QModelIndex& cell) const = 0;
  virtual QString cellText(const QModelIndex& cell) const = 0;
  virtual ElementPtr makePart(Role role, const QModelIndex& index) = 0;

  // Whether the app has given it delegates that may paint anything.
  virtual bool hasOwnDelegates() const { return false; }
  // Nothing if the cell is painted as the model has it.
  virtual std::optional<QString> paintedText(const QModelIndex& /*cell*/, const QString& /*modelText*/) const {
    return std::nullopt;
  }

  QString readCell(const QModelIndex& cell, Reading reading) const;
  // The text of the row's first cell that has any.
  QString readItem(const QModelIndex& row, Reading reading) const;
  void findRows(const Query& query, const QModelIndex& under, Elements& found);
  // The rows as they show: with the children of those that are expanded.
  QModelIndexList showingRows() const;
  QList<Entry> rowEntries() const;
  // A line for each row, with tabs between its cells.
  QString allText(Reading reading = Reading::Model) const;
  QStringList namesOfColumns() const;
  QStringList valuesOfColumn(qsizetype position) const;
  // The first of its columns that has any text.
  QModelIndex itemCell(const QModelIndex& row, const QList<int>& shown, QString* text = nullptr) const;
};

class ModelPart : public Part, public HasText, public HasModelData {
 public:
  ModelPart(const ElementPtr& owner, ModelView& view, Role role, const QModelIndex& index)
      : Part(owner, role), view_(view), index_(index) {}

  bool exists() const override { return Part::exists() && index_.isValid(); }
  Identity identity() const override;
  void findParts(const Query& query, Elements& found) override;
  std::vector<TargetPart> descriptions() const override;
  QString title() const override;
  QString tooltip() const override;
  QString text() const override;
  std::optional<bool> state(State state) const override;
  QModelIndexList modelCells() const override { return QModelIndexList{cell()} + cells(); }
  // 0 for a row at the top.
  std::size_t depth() const;
  // The cell itself, or the one that stands for a row or an item.
  QModelIndex cell() const;
  QModelIndexList cells() const;
  QString textAs(Reading reading) const;
  const ModelView& modelView() const { return view_; }

 protected:
  QModelIndex index() const;
  QModelIndex checkableCell() const;

 private:
  ModelView& view_;
  QPersistentModelIndex index_;
};

}  // namespace uit::probe
