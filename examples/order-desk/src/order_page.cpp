#include "order_page.h"

#include <QFormLayout>
#include <QTabWidget>
#include <QVBoxLayout>

#include "order_widgets.h"

namespace {

QWidget* linesOf(const Order& order) {
  QTableWidget* table = makeTable({"Product", "Qty", "Line total"}, 0);
  for (const Line& line : order.lines)
    addRow(table, {line.product.name, QString::number(line.quantity), inEuros(line.total())});
  return table;
}

QWidget* deliveryOf(const Order& order) {
  auto* page = new QWidget;
  auto* form = new QFormLayout(page);
  const Address& address = order.customer.address;
  form->addRow("Address:", plainLabel(address.street + "\n" + address.postalCode + " " + address.city));
  form->addRow("Shipping method:", plainLabel(order.shipping.name));
  return page;
}

QWidget* invoiceOf(const Order& order) {
  auto* page = new QWidget;
  auto* totals = new TotalsForm(TotalsForm::WithShipping);
  totals->display(order);
  auto* column = new QVBoxLayout(page);
  column->addWidget(plainLabel("Invoice (30 days) · PO " + order.poNumber));
  column->addWidget(totals, 1);
  return page;
}

}  // namespace

OrderPage::OrderPage(const Order& order) {
  QLabel* status = plainLabel(order.status);
  QFont large = status->font();
  large.setPointSize(16);
  status->setFont(large);

  auto* form = new QFormLayout;
  form->addRow("Order number:", plainLabel(order.number));
  form->addRow("Customer:", plainLabel(order.customer.name));

  auto* tabs = new QTabWidget;
  tabs->addTab(linesOf(order), "Lines");
  tabs->addTab(deliveryOf(order), "Delivery");
  tabs->addTab(invoiceOf(order), "Invoice");

  auto* column = new QVBoxLayout(this);
  column->addWidget(status);
  column->addLayout(form);
  column->addWidget(tabs);
}
