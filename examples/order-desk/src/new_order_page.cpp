#include "new_order_page.h"

#include <QCompleter>
#include <QFormLayout>
#include <QGridLayout>
#include <QMenu>
#include <QSpinBox>
#include <QStyledItemDelegate>

#include "checkout_wizard.h"

namespace {

enum CartColumn { QuantityColumn = 1, LineTotalColumn };

class QuantityDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const override {
    auto* editor = new QSpinBox(parent);
    editor->setRange(1, 9999);
    return editor;
  }
};

QLabel* captionOf(QWidget* buddy, const QString& text) {
  auto* label = new QLabel(text);
  label->setBuddy(buddy);
  return label;
}

}  // namespace

NewOrderPage::NewOrderPage() {
  auto* form = new QFormLayout;
  form->addRow(Desk::tr("&Customer:"), customer_);
  auto* grid = new QGridLayout(this);
  grid->addLayout(form, 0, 0, 1, 2);
  grid->addWidget(captionOf(products_, Desk::tr("&Products")), 1, 0);
  grid->addWidget(products_, 2, 0, 2, 1);
  grid->addWidget(add_, 4, 0, Qt::AlignRight);
  grid->addWidget(captionOf(cart_, Desk::tr("Ca&rt")), 1, 1);
  grid->addWidget(cart_, 2, 1);
  grid->addWidget(totals_, 3, 1);
  grid->addWidget(checkout_, 4, 1, Qt::AlignRight);
  setFocusProxy(customer_);

  setUpCustomer();
  setUpProducts();
  cart_->setItemDelegateForColumn(QuantityColumn, new QuantityDelegate(this));
  connect(cart_, &QTableWidget::itemChanged, this, &NewOrderPage::takeQuantity);
  connect(checkout_, &QPushButton::clicked, this, &NewOrderPage::checkOut);
  refresh();
}

void NewOrderPage::setUpCustomer() {
  QStringList names;
  for (const Customer& customer : customers()) names << customer.name;
  auto* completer = new QCompleter(names, this);
  completer->setCaseSensitivity(Qt::CaseInsensitive);
  customer_->setCompleter(completer);
  connect(completer, qOverload<const QString&>(&QCompleter::activated), this, &NewOrderPage::chooseCustomer);
  connect(customer_, &QLineEdit::returnPressed, this, [this] { chooseCustomer(customer_->text()); });
}

void NewOrderPage::setUpProducts() {
  for (const Product& product : catalogue()) addRow(products_, {product.sku, product.name, inEuros(product.price)});
  connect(products_, &QTableWidget::itemSelectionChanged, this, &NewOrderPage::refresh);
  connect(products_, &QTableWidget::itemDoubleClicked, this, &NewOrderPage::addSelectedProduct);
  connect(add_, &QPushButton::clicked, this, &NewOrderPage::addSelectedProduct);

  products_->setContextMenuPolicy(Qt::CustomContextMenu);
  connect(products_, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
    const int row = products_->rowAt(point.y());
    if (row < 0) return;
    products_->selectRow(row);
    QMenu menu(this);
    menu.addAction(Desk::tr("Add to cart"), this, &NewOrderPage::addSelectedProduct);
    menu.exec(products_->viewport()->mapToGlobal(point));
  });
}

void NewOrderPage::chooseCustomer(const QString& start) {
  for (const Customer& customer : customers()) {
    if (start.isEmpty() || !customer.name.startsWith(start, Qt::CaseInsensitive)) continue;
    order_.customer = customer;
    customer_->setText(customer.name);
    refresh();
    emit customerChosen(customer.name);
    return;
  }
}

void NewOrderPage::addSelectedProduct() {
  const Product product = catalogue().at(products_->currentRow());
  int row = 0;
  while (row < order_.lines.size() && order_.lines[row].product.sku != product.sku) ++row;
  if (row == order_.lines.size()) {
    order_.lines.append({product, 0});
    const QSignalBlocker blocker(cart_);
    addRow(cart_, {product.name, "", ""});
    cart_->item(row, QuantityColumn)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
  }
  cart_->item(row, QuantityColumn)->setData(Qt::EditRole, order_.lines[row].quantity + 1);
}

void NewOrderPage::takeQuantity(const QTableWidgetItem* item) {
  if (item->column() != QuantityColumn) return;
  Line& line = order_.lines[item->row()];
  line.quantity = item->data(Qt::EditRole).toInt();
  cart_->item(item->row(), LineTotalColumn)->setText(inEuros(line.total()));
  refresh();
}

void NewOrderPage::checkOut() {
  CheckoutWizard wizard(order_, this);
  if (wizard.exec() == QDialog::Accepted) emit placed(wizard.order());
}

void NewOrderPage::refresh() {
  totals_->display(order_);
  add_->setEnabled(!products_->selectedItems().isEmpty());
  checkout_->setEnabled(!order_.lines.isEmpty() && !order_.customer.name.isEmpty());
}
