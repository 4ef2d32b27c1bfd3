#pragma once

#include <QLineEdit>
#include <QPushButton>

#include "order_widgets.h"

// An order that is being put together: its customer, the products and the cart.
class NewOrderPage : public QWidget {
  Q_OBJECT

 public:
  NewOrderPage();
  const Order& order() const { return order_; }

 signals:
  void customerChosen(const QString& name);
  void placed(const Order& order);

 private:
  void setUpCustomer();
  void setUpProducts();
  void chooseCustomer(const QString& start);
  void addSelectedProduct();
  void takeQuantity(const QTableWidgetItem* item);
  void checkOut();
  void refresh();

  Order order_;
  QLineEdit* customer_ = new QLineEdit;
  QTableWidget* products_ = makeTable({Desk::tr("SKU"), Desk::tr("Product"), Desk::tr("Price")}, 1);
  QTableWidget* cart_ = makeTable({Desk::tr("Product"), Desk::tr("Qty"), Desk::tr("Line total")}, 0);
  QPushButton* add_ = new QPushButton(Desk::tr("&Add to cart"));
  QPushButton* checkout_ = new QPushButton(Desk::tr("Check&out…"));
  TotalsForm* totals_ = new TotalsForm(TotalsForm::WithoutShipping);
};
