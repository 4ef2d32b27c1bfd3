#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QStandardItemModel>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QThread>
#include <QTreeView>

#include "tests/probe/widgets-gallery/gallery.h"

namespace {

// 1,000 rows, 256 at a time.
class LazyRows : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : fetched_; }
  int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
  QVariant data(const QModelIndex& index, int role) const override {
    if (role != Qt::DisplayRole) return {};
    return index.column() == 0 ? QVariant("Row " + QString::number(index.row() + 1)) : QVariant(2 * (index.row() + 1));
  }
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? (section == 0 ? "Key" : "Double") : QVariant();
  }
  bool canFetchMore(const QModelIndex& parent) const override { return !parent.isValid() && fetched_ < 1000; }
  void fetchMore(const QModelIndex& /*parent*/) override {
    const int next = std::min(1000, fetched_ + 256);
    beginInsertRows({}, fetched_, next - 1);
    fetched_ = next;
    endInsertRows();
  }

 private:
  int fetched_ = 0;
};

// The branch "Remote" gets its child when it is asked.
class LazyTree : public QStandardItemModel {
 public:
  using QStandardItemModel::QStandardItemModel;

  bool canFetchMore(const QModelIndex& parent) const override {
    return parent.data() == "Remote" && rowCount(parent) == 0;
  }
  bool hasChildren(const QModelIndex& parent) const override { return canFetchMore(parent) || rowCount(parent) > 0; }
  void fetchMore(const QModelIndex& parent) override {
    if (canFetchMore(parent)) itemFromIndex(parent)->appendRow(new QStandardItem("Mango"));
  }
};

class UnitDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                        const QModelIndex& /*index*/) const override {
    auto* combo = new QComboBox(parent);
    combo->addItems({"box", "pack", "crate"});
    return combo;
  }
};

class GiftDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

 protected:
  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
    QStyledItemDelegate::initStyleOption(option, index);
    option->features |= QStyleOptionViewItem::HasDisplay;
    option->text = option->checkState == Qt::Checked ? "wrapped" : "plain";
  }
};

void addCart(Page& page) {
  auto* cart = page.add<QTableWidget>(2, 5);
  cart->setAccessibleName("Cart");
  cart->setHorizontalHeaderLabels({"Product", "Qty", "Unit", "Gift", "Action"});
  cart->setItemDelegateForColumn(2, new UnitDelegate(cart));
  cart->setItemDelegateForColumn(3, new GiftDelegate(cart));
  for (const int row : {0, 1}) {
    const QString product = row == 0 ? "Pen & ink" : "Paper";
    for (int column = 0; column < 4; ++column) cart->setItem(row, column, new QTableWidgetItem);
    cart->item(row, 0)->setText(product);
    cart->item(row, 0)->setToolTip("About " + product);
    cart->item(row, 0)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    cart->item(row, 1)->setData(Qt::DisplayRole, row + 1);
    cart->item(row, 2)->setText("box");
    cart->item(row, 3)->setCheckState(Qt::Unchecked);
    auto* remove = new QPushButton("Remove");
    QObject::connect(remove, &QPushButton::clicked, reporting("remove " + product));
    cart->setCellWidget(row, 4, remove);
  }
  QObject::connect(cart->horizontalHeader(), &QHeaderView::sectionClicked,
                   [](int column) { report("header " + QString::number(column)); });
  QObject::connect(cart->horizontalHeader(), &QHeaderView::sectionResized,
                   [](int, int, int size) { report("width " + QString::number(size)); });
  cart->setContextMenuPolicy(Qt::CustomContextMenu);
  QObject::connect(cart, &QWidget::customContextMenuRequested, [=](QPoint at) {
    QMenu menu;
    menu.addAction("Inspect", reporting("inspect row " + QString::number(cart->rowAt(at.y()) + 1)));
    menu.exec(cart->viewport()->mapToGlobal(at));
  });
}

void addTree(Page& page) {
  auto* model = new LazyTree(page.window);
  model->setHorizontalHeaderLabels({"Food", "Colour"});
  const auto add = [](QStandardItem* parent, const QString& name, const QString& colour) {
    auto* item = new QStandardItem(name);
    parent->appendRow({item, new QStandardItem(colour)});
    return item;
  };
  QStandardItem* fruit = add(model->invisibleRootItem(), "Fruit", "");
  add(add(fruit, "Apple", "red"), "Gala", "pink")->setCheckable(true);
  add(fruit, "Other", "blue");
  add(add(model->invisibleRootItem(), "Greens", ""), "Other", "green");
  add(model->invisibleRootItem(), "Remote", "");
  page.add<QTreeView>()->setModel(model);
}

}  // namespace

class Shop : public QObject {
  Q_OBJECT
  Q_PROPERTY(int stock MEMBER stock)
  Q_PROPERTY(double rate MEMBER rate)
  Q_PROPERTY(bool open MEMBER open)
  Q_PROPERTY(Mode mode MEMBER mode)
  Q_PROPERTY(QStringList tags MEMBER tags)
  Q_PROPERTY(QColor paint MEMBER paint)
  Q_PROPERTY(QString owner READ objectName CONSTANT)
  Q_PROPERTY(QObject* till MEMBER till)

 public:
  enum Mode { Retail, Wholesale };
  Q_ENUM(Mode)

  Q_INVOKABLE void restock() { stock = 100; }
  Q_INVOKABLE void sell(int count) { stock -= count; }
  Q_INVOKABLE int remaining() const { return stock; }
  Q_INVOKABLE QString describe(int number) const { return "number " + QString::number(number); }
  Q_INVOKABLE QString describe(const QString& text) const { return "text " + text; }
  Q_INVOKABLE bool isInOwnThread() const { return QThread::currentThread() == thread(); }

  int stock = 3;
  double rate = 0.5;
  bool open = false;
  Mode mode = Retail;
  QStringList tags{"a", "b"};
  QColor paint = Qt::red;
  QObject* till = nullptr;
};

void viewsPage(Page& page) {
  addCart(page);
  Page row = page.row();
  auto* colours = row.add<QListWidget>();
  colours->setAccessibleName("Colours");
  colours->addItems({"Red", "Green", "Blue", "Hidden"});
  colours->item(3)->setHidden(true);
  colours->item(2)->setFlags(colours->item(2)->flags() | Qt::ItemIsEditable);
  colours->setSelectionMode(QAbstractItemView::ExtendedSelection);
  QObject::connect(colours, &QListWidget::itemDoubleClicked,
                   [](const QListWidgetItem* item) { report("opened " + item->text()); });
  addTree(row);
  auto* lazy = row.add<QTableView>();
  lazy->setAccessibleName("Lazy");
  lazy->setModel(new LazyRows(lazy));
  lazy->model()->setObjectName("lazyRows");
  QObject::connect(lazy, &QTableView::clicked, [](const QModelIndex& index) { report(index.data().toString()); });
}

void objectsPage(Page& page) {
  page.add<QLabel>("Sign");
  auto* shop = new Shop;
  shop->setParent(page.window);
  shop->setObjectName("shop");
  shop->till = new QObject(qApp);
  shop->till->setProperty("cash", 12);

  auto* thread = new QThread(page.window);
  auto* depot = new Shop;
  depot->moveToThread(thread);
  QObject::connect(thread, &QThread::finished, depot, &QObject::deleteLater);
  QObject::connect(qApp, &QCoreApplication::aboutToQuit, [=] {
    thread->quit();
    thread->wait();
  });
  thread->start();
  qApp->setProperty("depot", QVariant::fromValue<QObject*>(depot));
}

#include "models.moc"
