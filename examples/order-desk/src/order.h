// What the shop sells, to whom, and what an order costs.
#pragma once

#include <QCoreApplication>
#include <QList>
#include <QString>

// The context of all the app's translations.
class Desk {
  Q_DECLARE_TR_FUNCTIONS(Desk)
};

using Cents = qint64;

// "€4.90", "−€0.60"
QString inEuros(Cents amount);

struct Product {
  QString sku;
  QString name;
  Cents price = 0;
};

struct Address {
  QString street;
  QString postalCode;
  QString city;
};

struct Customer {
  QString name;
  Address address;
};

struct Shipping {
  QString name;
  Cents price = 0;
};

struct Line {
  Cents total() const { return product.price * quantity; }

  Product product;
  int quantity = 1;
};

struct Order {
  Cents subtotal() const;
  Cents discount() const;
  Cents vat() const;
  Cents total() const;

  QString number;
  QString status;
  Customer customer;
  QList<Line> lines;
  Shipping shipping;
  QString poNumber;
};

QList<Product> catalogue();
QList<Customer> customers();
QList<Shipping> shippingMethods();
QList<Order> earlierOrders();
