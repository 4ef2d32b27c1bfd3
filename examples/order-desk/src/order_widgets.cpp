#include "order_widgets.h"

#include <QFormLayout>
#include <QHeaderView>

QTableWidget* makeTable(const QStringList& columns, int wide) {
  auto* table = new QTableWidget(0, columns.size());
  table->setHorizontalHeaderLabels(columns);
  table->horizontalHeader()->setSectionResizeMode(wide, QHeaderView::Stretch);
  table->verticalHeader()->hide();
  table->setSelectionBehavior(QAbstractItemView::SelectRows);
  table->setSelectionMode(QAbstractItemView::SingleSelection);
  return table;
}

void addRow(QTableWidget* table, const QStringList& cells) {
  const int row = table->rowCount();
  table->insertRow(row);
  for (int column = 0; column < cells.size(); ++column) {
    auto* item = new QTableWidgetItem(cells[column]);
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    table->setItem(row, column, item);
  }
}

QLabel* plainLabel(const QString& text) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  return label;
}

TotalsForm::TotalsForm(Kind kind) {
  auto* form = new QFormLayout(this);
  form->addRow(Desk::tr("Subtotal:"), subtotal_);
  form->addRow(Desk::tr("Volume discount:"), discount_);
  if (kind == WithShipping) form->addRow(Desk::tr("Shipping:"), shipping_ = plainLabel());
  form->addRow(Desk::tr("VAT (20%):"), vat_);
  form->addRow(Desk::tr("Total:"), total_);
  QFont bold = total_->font();
  bold.setBold(true);
  total_->setFont(bold);
}

void TotalsForm::display(const Order& order) {
  subtotal_->setText(inEuros(order.subtotal()));
  discount_->setText(inEuros(-order.discount()));
  if (shipping_ != nullptr) shipping_->setText(inEuros(order.shipping.price));
  vat_->setText(inEuros(order.vat()));
  total_->setText(inEuros(order.total()));
}
