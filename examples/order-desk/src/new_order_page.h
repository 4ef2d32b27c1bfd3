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
  QTableWidget* products_ = makeTable({"SKU", "Product", "Price"}, 1);
  QTableWidget* cart_ = makeTable({"Product", "Qty", "Line total"}, 0);
  QPushButton* add_ = new QPushButton("&Add to cart");
  QPushButton* checkout_ = new QPushButton("Check&out…");
  TotalsForm* totals_ = new TotalsForm(TotalsForm::WithoutShipping);
};
