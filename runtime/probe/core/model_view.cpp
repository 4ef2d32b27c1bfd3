#include "runtime/probe/core/model_view.h"

#include <algorithm>

#include "runtime/probe/core/loop.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/words.h"

namespace uit::probe {
namespace {

// A model may have no end in depth.
constexpr int deepestRow = 64;

class RowSearch {
 public:
  RowSearch(ModelView& view, const Query& query, Reading reading)
      : view_(view),
        model_(*view.model()),
        query_(query),
        reading_(reading),
        columns_(view.columns()),
        nests_(view.nests()) {}

  QModelIndexList run(const QModelIndex& under) {
    if (columns_.isEmpty() || !resolveColumns()) return {};
    fetch(under);
    if (!query_.path.isEmpty()) follow(under, 0);
    // A branch that is still loading is no reason to open all the others.
    const bool isOnItsWay = enteredBranch_;
    if (found_.isEmpty() && (query_.path.isEmpty() || nests_)) scan(under, 0);
    // Branches that the app fills on demand may be as large as a file system, so they come last.
    for (int level = 0; found_.isEmpty() && !isOnItsWay && !unfetched_.isEmpty() && level < deepestRow; ++level) {
      for (const QPersistentModelIndex& branch : std::exchange(unfetched_, {})) {
        if (branch.isValid() && fetch(branch)) scan(branch, 0);
      }
    }
    if (query_.isForOneText()) {
      preferExact(found_, query_.path.last().text(),
                  [&](const QModelIndex& row) { return textOf(row.row(), row.parent()); });
    }
    return {found_.begin(), found_.end()};
  }

 private:
  bool resolveColumns() {
    for (const auto& condition : query_.where) {
      const auto isMeant = [&](int column) { return condition.first.matchesText(view_.columnName(column)); };
      const auto column = std::ranges::find_if(columns_, isMeant);
      if (column == columns_.end()) continue;
      where_.append({*column, condition.second});
      query_.log.columnsFound.append(condition.first.text());
    }
    return where_.size() == query_.where.size();
  }

  bool fetch(const QModelIndex& parent) {
    const bool complete = fetchAll(model_, parent, deadline_);
    query_.log.incomplete |= !complete;
    return complete;
  }

  QString textOf(int row, const QModelIndex& parent) const {
    for (const int column : columns_) {
      QString text = view_.readCell(model_.index(row, column, parent), reading_);
      if (!text.isEmpty()) return text;
    }
    return {};
  }

  // A delegate's first line is the item's name, as a Quick delegate's first text is.
  bool isNamed(int row, const QModelIndex& parent, const Wanted& name) const {
    const QString text = textOf(row, parent);
    return name.matchesText(text) || (reading_ != Reading::Model && name.matchesText(text.section(u'\n', 0, 0)));
  }

  // A later row with just the wanted text would take the place of those that only resemble it.
  bool isFull() const { return query_.limit > 0 && found_.size() >= query_.limit && !query_.isForOneText(); }

  void follow(const QPersistentModelIndex& parent, qsizetype step) {
    const QModelIndex plain = parent;
    QList<QPersistentModelIndex> rows;
    for (int row = 0, count = model_.rowCount(plain); row < count; ++row) {
      if (isNamed(row, plain, query_.path[step])) rows.append(model_.index(row, 0, plain));
    }
    for (const QPersistentModelIndex& row : rows) arrive(row, step);
  }

  void arrive(const QPersistentModelIndex& row, qsizetype step) {
    if (!row.isValid() || view_.isRowHidden(row)) return;
    if (step + 1 == query_.path.size()) {
      found_.append(row);
    } else if (nests_) {
      enteredBranch_ = true;
      fetch(row);
      const qsizetype known = found_.size();
      follow(row, step + 1);
      // An empty branch, or one with a stand-in child, may be filled as it opens.
      if (found_.size() > known || !row.isValid() || !model_.hasChildren(row) || model_.rowCount(row) > 1 ||
          view_.isExpanded(row))
        return;
      view_.expand(row);
      if (row.isValid()) follow(row, step + 1);
    }
  }

  void scan(const QModelIndex& parent, int depth) {
    for (int row = 0, count = model_.rowCount(parent); row < count && !isFull(); ++row) {
      const auto holds = [&](const auto& cell) {
        return sameText(view_.readCell(model_.index(row, cell.first, parent), reading_), cell.second);
      };
      if (query_.path.isEmpty() ? std::ranges::all_of(where_, holds) : isNamed(row, parent, query_.path[0])) {
        arrive(model_.index(row, 0, parent), query_.path.isEmpty() ? -1 : 0);
      }
      if (!nests_ || depth >= deepestRow) continue;
      const QModelIndex branch = model_.index(row, 0, parent);
      if (!model_.hasChildren(branch) || view_.isRowHidden(branch)) continue;
      if (model_.canFetchMore(branch)) unfetched_.append(branch);
      scan(branch, depth + 1);
    }
  }

  ModelView& view_;
  QAbstractItemModel& model_;
  const Query& query_;
  const Reading reading_;
  const QList<int> columns_;
  const bool nests_;
  bool enteredBranch_ = false;
  const Clock::time_point deadline_ = now() + fetchPatience;
  QList<std::pair<int, QString>> where_;
  QList<QPersistentModelIndex> found_;
  QList<QPersistentModelIndex> unfetched_;
};

void addShowingRows(const ModelView& view, const QModelIndex& parent, Clock::time_point deadline,
                    QModelIndexList& rows) {
  QAbstractItemModel& model = *view.model();
  fetchAll(model, parent, deadline);
  for (int row = 0, count = model.rowCount(parent); row < count; ++row) {
    const QModelIndex index = model.index(row, 0, parent);
    if (view.isRowHidden(index)) continue;
    rows.append(index);
    if (view.isExpanded(index)) addShowingRows(view, index, deadline, rows);
  }
}

}  // namespace

bool fetchAll(QAbstractItemModel& model, const QModelIndex& parent, Clock::time_point deadline) {
  for (int known = -1; model.canFetchMore(parent) && known != model.rowCount(parent);) {
    if (now() >= deadline) return false;
    known = model.rowCount(parent);
    model.fetchMore(parent);
  }
  return true;
}

QString ModelView::columnName(int column) const { return model()->headerData(column, Qt::Horizontal).toString(); }

QModelIndex ModelView::itemCell(const QModelIndex& row, const QList<int>& shown, QString* text) const {
  for (const int column : shown) {
    const QModelIndex cell = row.siblingAtColumn(column);
    const QString own = cellText(cell);
    if (text) *text = own;
    if (!own.isEmpty()) return cell;
  }
  return row.siblingAtColumn(shown.value(0));
}

QString ModelView::readCell(const QModelIndex& cell, Reading reading) const {
  QString own = cellText(cell);
  QString painted = reading == Reading::Model ? QString() : paintedText(cell, own).value_or(QString());
  if (painted.isEmpty() || painted == own) return own;
  if (!paintsText(painted, own)) return painted;
  if (reading == Reading::Shown) return own;
  return painted.contains(own) ? painted : own + u'\n' + painted;
}

QString ModelView::readItem(const QModelIndex& row, Reading reading) const {
  for (const int column : columns()) {
    if (QString text = readCell(row.siblingAtColumn(column), reading); !text.isEmpty()) return text;
  }
  return {};
}

void ModelView::findRows(const Query& query, const QModelIndex& under, Elements& found) {
  if (!model() || (query.role != Role::Row && !query.wants(Role::Item))) return;
  QModelIndexList rows = RowSearch(*this, query, Reading::Model).run(under);
  // No released target names an item by a part of its text, so there the model need not hide what is painted.
  const bool isLoose = query.role == Role::Item && query.match > NameMatch::Whole;
  if ((rows.isEmpty() || isLoose) && hasOwnDelegates()) {
    query.log.mayMatchLate = true;
    const Reading reading = query.match == NameMatch::Containing ? Reading::All : Reading::Shown;
    const QModelIndexList painted =
        query.late || isLoose ? RowSearch(*this, query, reading).run(under) : QModelIndexList();
    if (painted.size() >= rows.size()) rows = painted;
  }
  for (const QModelIndex& row : rows) {
    found.push_back(makePart(query.role == Role::Row ? Role::Row : Role::Item, row));
  }
}

QModelIndexList ModelView::showingRows() const {
  QModelIndexList rows;
  if (model()) addShowingRows(*this, rootIndex(), now() + fetchPatience, rows);
  return rows;
}

QList<Entry> ModelView::rowEntries() const {
  const QList<int> shown = columns();
  QList<Entry> entries;
  for (const QModelIndex& row : showingRows()) {
    Entry& entry = entries.emplace_back();
    itemCell(row, shown, &entry.text);
    entry.selected = std::ranges::any_of(shown, [&](int column) { return isSelected(row.siblingAtColumn(column)); });
    if (entry.selected && entry.text.isEmpty()) entry.text = readItem(row, Reading::Shown);
  }
  return entries;
}

QString ModelView::allText(Reading reading) const {
  const QList<int> shown = columns();
  QStringList lines;
  for (const QModelIndex& row : showingRows()) {
    QStringList cells;
    for (const int column : shown) cells.append(readCell(row.siblingAtColumn(column), reading));
    lines.append(cells.join(u'\t'));
  }
  return lines.join(u'\n');
}

QStringList ModelView::namesOfColumns() const {
  QStringList names;
  for (const int column : columns()) names.append(columnName(column));
  return names;
}

QStringList ModelView::valuesOfColumn(qsizetype position) const {
  const int column = columns().value(position);
  QStringList values;
  for (const QModelIndex& row : showingRows()) values.append(readCell(row.siblingAtColumn(column), Reading::Shown));
  return values;
}

QModelIndex ModelPart::index() const {
  if (!exists()) throwGone();
  return index_;
}

QModelIndex ModelPart::cell() const { return role == Role::Cell ? index() : view_.itemCell(index(), view_.columns()); }

QModelIndexList ModelPart::cells() const {
  if (role == Role::Cell) return {index()};
  QModelIndexList all;
  for (const int column : view_.columns()) all.append(index().siblingAtColumn(column));
  return all;
}

QModelIndex ModelPart::checkableCell() const {
  for (const QModelIndex& candidate : cells()) {
    if (candidate.data(Qt::CheckStateRole).isValid()) return candidate;
  }
  return {};
}

std::size_t ModelPart::depth() const {
  std::size_t count = 0;
  for (QModelIndex row = index().parent(); row.isValid() && row != view_.rootIndex(); row = row.parent()) ++count;
  return count;
}

Identity ModelPart::identity() const { return {object(), role, index_.row(), index_.column(), index_.internalId()}; }

void ModelPart::findParts(const Query& query, Elements& found) {
  if (role == Role::Cell) return;
  if (query.role != Role::Cell) {
    if (view_.nests()) view_.findRows(query, index(), found);
    return;
  }
  for (const int column : view_.columns()) {
    if (!query.accepts(view_.columnName(column))) continue;
    found.push_back(view_.makePart(Role::Cell, index().siblingAtColumn(column)));
    found.back()->parent = shared_from_this();
  }
}

std::vector<TargetPart> ModelPart::descriptions() const {
  std::vector<TargetPart> ways;
  if (role == Role::Item) {
    std::vector<std::string> path;
    for (QModelIndex row = index(); row.isValid() && row != view_.rootIndex(); row = row.parent()) {
      QString name = view_.readItem(row, Reading::Model);
      if (name.isEmpty()) name = view_.readItem(row, Reading::Shown).section(u'\n', 0, 0);
      path.insert(path.begin(), name.toStdString());
    }
    ways.push_back({.role = role, .path = path});
  } else if (role == Role::Row) {
    TargetPart combined{.role = role};
    for (const int column : view_.columns()) {
      const std::pair cell(view_.columnName(column).toStdString(),
                           view_.cellText(index().siblingAtColumn(column)).toStdString());
      if (cell.first.empty() || cell.second.empty() || ways.size() == 3) continue;
      ways.push_back({.role = role, .where = {cell}});
      combined.where.push_back(cell);
    }
    if (ways.size() != 1) ways.push_back(combined);
  }
  return ways;
}

QString ModelPart::title() const {
  return role == Role::Cell ? view_.columnName(index().column()) : view_.cellText(cell());
}

QString ModelPart::tooltip() const { return plainText(cell().data(Qt::ToolTipRole).toString()); }

QString ModelPart::text() const { return textAs(Reading::Model); }

QString ModelPart::textAs(Reading reading) const {
  if (role != Role::Row)
    return role == Role::Cell ? view_.readCell(index(), reading) : view_.readItem(index(), reading);
  QStringList cells;
  for (const int column : view_.columns()) cells.append(view_.readCell(index().siblingAtColumn(column), reading));
  return cells.join(u'\t');
}

std::optional<bool> ModelPart::state(State state) const {
  const auto selected = [&](int column) { return view_.isSelected(index().siblingAtColumn(column)); };
  switch (state) {
    case State::Enabled: return owner->isIn(state) && cell().flags().testFlag(Qt::ItemIsEnabled);
    case State::Selected:
      if (!cell().flags().testFlag(Qt::ItemIsSelectable)) return std::nullopt;
      return role == Role::Cell ? view_.isSelected(index()) : std::ranges::any_of(view_.columns(), selected);
    case State::Readonly: return !cell().flags().testFlag(Qt::ItemIsEditable);
    case State::Expanded:
      return view_.nests() ? std::optional(view_.isExpanded(index().siblingAtColumn(0))) : std::nullopt;
    case State::Checked:
    case State::Partial: {
      const QVariant check = checkableCell().data(Qt::CheckStateRole);
      if (!check.isValid()) return std::nullopt;
      return check.toInt() == (state == State::Checked ? Qt::Checked : Qt::PartiallyChecked);
    }
    case State::Focused: return owner->isIn(state) && isIn(State::Selected);
  }
  return std::nullopt;
}

}  // namespace uit::probe
