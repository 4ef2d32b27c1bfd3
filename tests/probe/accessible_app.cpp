// Self-painted views that describe themselves to screen readers: a long table with Qt's table interface, and a tree.
#include <QAbstractScrollArea>
#include <QAccessibleWidget>
#include <QApplication>
#include <QFormLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QScrollBar>
#include <functional>

namespace {

constexpr int rowHeight = 20;
constexpr int columnWidth = 100;
constexpr int ledgerRows = 5000;

struct Piece : QAccessibleInterface, QAccessibleActionInterface {
  Piece(QAccessible::Role role, QString name, std::function<QRect()> place)
      : ownRole(role), name(std::move(name)), place(std::move(place)) {
    QAccessible::registerAccessibleInterface(this);
  }

  QAccessible::Role role() const override { return ownRole; }
  QString text(QAccessible::Text kind) const override { return kind == QAccessible::Name ? name : QString(); }
  QRect rect() const override { return place(); }
  QAccessible::State state() const override { return ownState; }
  bool isValid() const override { return true; }
  QObject* object() const override { return nullptr; }
  QAccessibleInterface* parent() const override { return nullptr; }
  QAccessibleInterface* child(int index) const override { return children.value(index); }
  QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
  int childCount() const override { return static_cast<int>(children.size()); }
  int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
  void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
  void* interface_cast(QAccessible::InterfaceType type) override {
    return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
  }
  QStringList actionNames() const override { return {toggleAction()}; }
  void doAction(const QString& /*name*/) override { ownState.expanded = !ownState.expanded; }
  QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }

  QAccessible::Role ownRole;
  QString name;
  std::function<QRect()> place;
  QAccessible::State ownState;
  QList<Piece*> children;
};

}  // namespace

// Its scroll bar counts rows.
class Ledger : public QAbstractScrollArea {
  Q_OBJECT

 public:
  QLabel* said = nullptr;

 protected:
  void mousePressEvent(QMouseEvent* event) override {
    said->setText(QString("%1, %2")
                      .arg(verticalScrollBar()->value() + event->pos().y() / rowHeight)
                      .arg(event->pos().x() / columnWidth));
  }
};

class Outline : public QWidget {
  Q_OBJECT

 public:
  QLabel* said = nullptr;

 protected:
  void mousePressEvent(QMouseEvent* event) override {
    said->setText(QString("line %1").arg(event->pos().y() / rowHeight));
  }
};

namespace {

class SpokenLedger : public QAccessibleWidget, public QAccessibleTableInterface {
 public:
  explicit SpokenLedger(QWidget* ledger) : QAccessibleWidget(ledger, QAccessible::Table) {}

  void* interface_cast(QAccessible::InterfaceType type) override {
    return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this) : nullptr;
  }
  int rowCount() const override { return ledgerRows; }
  int columnCount() const override { return 2; }
  QString columnDescription(int column) const override { return column == 0 ? "Entry" : "Amount"; }
  QAccessibleInterface* cellAt(int row, int column) const override {
    auto* ledger = static_cast<Ledger*>(widget());
    const auto place = [=] {
      const QPoint corner(column * columnWidth, (row - ledger->verticalScrollBar()->value()) * rowHeight);
      return QRect(ledger->viewport()->mapToGlobal(corner), QSize(columnWidth, rowHeight));
    };
    Piece*& cell = cells_[{row, column}];
    if (!cell)
      cell = new Piece(QAccessible::Cell, column == 0 ? QString("E%1").arg(row) : QString::number(3 * row), place);
    return cell;
  }

  QAccessibleInterface* caption() const override { return nullptr; }
  QAccessibleInterface* summary() const override { return nullptr; }
  QString rowDescription(int /*row*/) const override { return {}; }
  int selectedCellCount() const override { return 0; }
  QList<QAccessibleInterface*> selectedCells() const override { return {}; }
  int selectedColumnCount() const override { return 0; }
  int selectedRowCount() const override { return 0; }
  QList<int> selectedColumns() const override { return {}; }
  QList<int> selectedRows() const override { return {}; }
  bool isColumnSelected(int /*column*/) const override { return false; }
  bool isRowSelected(int /*row*/) const override { return false; }
  bool selectRow(int /*row*/) override { return false; }
  bool selectColumn(int /*column*/) override { return false; }
  bool unselectRow(int /*row*/) override { return false; }
  bool unselectColumn(int /*column*/) override { return false; }
  void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

 private:
  mutable QHash<std::pair<int, int>, Piece*> cells_;
};

class SpokenOutline : public QAccessibleWidget {
 public:
  explicit SpokenOutline(QWidget* outline) : QAccessibleWidget(outline, QAccessible::Tree) {
    const auto line = [=](const char* name, int number) {
      return new Piece(QAccessible::TreeItem, name, [=] {
        return QRect(outline->mapToGlobal(QPoint(0, number * rowHeight)), QSize(columnWidth, rowHeight));
      });
    };
    top_ = line("Fruit", 0);
    top_->ownState.expandable = true;
    top_->children = {line("Apple", 1), line("Pear", 2)};
  }

  int childCount() const override { return 1; }
  QAccessibleInterface* child(int /*index*/) const override { return top_; }

 private:
  Piece* top_;
};

QAccessibleInterface* describe(const QString& className, QObject* object) {
  if (className == "Ledger") return new SpokenLedger(static_cast<QWidget*>(object));
  return className == "Outline" ? new SpokenOutline(static_cast<QWidget*>(object)) : nullptr;
}

}  // namespace

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  QAccessible::installFactory(describe);
  QWidget window;
  auto* ledger = new Ledger;
  auto* outline = new Outline;
  ledger->said = outline->said = new QLabel("-");
  ledger->said->setObjectName("said");
  ledger->setMinimumSize(3 * columnWidth, 6 * rowHeight);
  ledger->verticalScrollBar()->setMaximum(ledgerRows - 1);
  outline->setMinimumHeight(3 * rowHeight);
  auto* form = new QFormLayout(&window);
  form->addRow("Ledger", ledger);
  form->addRow("Outline", outline);
  form->addRow(ledger->said);
  window.show();
  return QApplication::exec();
}

#include "accessible_app.moc"
