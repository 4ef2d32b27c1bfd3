#include "order_page.h"

#include <QFormLayout>
#include <QTabWidget>
#include <QVBoxLayout>

#include "order_widgets.h"

namespace {

QWidget* linesOf(const Order& order) {
  QTableWidget* table = makeTable({Desk::tr("Product"), Desk::tr("Qty"), Desk::tr("Line total")}, 0);
  for (const Line& line : order.lines)
    addRow(table, {line.product.name, QString::number(line.quantity), inEuros(line.total())});
  return table;
}

QWidget* deliveryOf(const Order& order) {
  auto* page = new QWidget;
  auto* form = new QFormLayout(page);
  const Address& address = order.customer.address;
  form->addRow(Desk::tr("Address:"), plainLabel(address.street + "\n" + address.postalCode + " " + address.city));
  form->addRow(Desk::tr("Shipping method:"), plainLabel(order.shipping.name));
  return page;
}

QWidget* invoiceOf(const Order& order) {
  auto* page = new QWidget;
  auto* totals = new TotalsForm(TotalsForm::WithShipping);
  totals->display(order);
  auto* column = new QVBoxLayout(page);
  column->addWidget(plainLabel(Desk::tr("Invoice (30 days) · PO %1").arg(order.poNumber)));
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
  form->addRow(Desk::tr("Order number:"), plainLabel(order.number));
  form->addRow(Desk::tr("Customer:"), plainLabel(order.customer.name));

  auto* tabs = new QTabWidget;
  tabs->addTab(linesOf(order), Desk::tr("Lines"));
  tabs->addTab(deliveryOf(order), Desk::tr("Delivery"));
  tabs->addTab(invoiceOf(order), Desk::tr("Invoice"));

  auto* column = new QVBoxLayout(this);
  column->addWidget(status);
  column->addLayout(form);
  column->addWidget(tabs);
}
