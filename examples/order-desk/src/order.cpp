#include "order.h"

namespace {

constexpr int volumeQuantity = 10;
constexpr int volumeDiscountPercent = 5;
constexpr int vatPercent = 20;

Cents percentOf(Cents amount, int percent) { return (amount * percent + 50) / 100; }

}  // namespace

QString inEuros(Cents amount) {
  const Cents size = qAbs(amount);
  return QString(amount < 0 ? "−€%1.%2" : "€%1.%2").arg(size / 100).arg(size % 100, 2, 10, QChar('0'));
}

Cents Order::subtotal() const {
  Cents sum = 0;
  for (const Line& line : lines) sum += line.total();
  return sum;
}

Cents Order::discount() const {
  Cents sum = 0;
  for (const Line& line : lines) {
    if (line.quantity >= volumeQuantity) sum += percentOf(line.total(), volumeDiscountPercent);
  }
  return sum;
}

Cents Order::vat() const { return percentOf(subtotal() - discount() + shipping.price, vatPercent); }

Cents Order::total() const { return subtotal() - discount() + shipping.price + vat(); }

QList<Product> catalogue() {
  return {{"PAP-A4-500", "A4 paper, 500 sheets", 490}, {"PAP-A3-250", "A3 paper, 250 sheets", 640},
          {"PEN-GEL-BK", "Gel pen, black", 120},       {"PEN-GEL-BL", "Gel pen, blue", 120},
          {"NOT-A5-DOT", "Notebook A5, dotted", 375},  {"STA-DESK", "Desk stapler", 850},
          {"ENV-C5-100", "C5 envelopes, 100", 560}};
}

QList<Customer> customers() {
  return {{"Ada Shop Ltd", {"Torstraße 12", "10119", "Berlin"}},
          {"Birch & Pine Studio", {"Hafenweg 3", "20457", "Hamburg"}},
          {"Corner Books", {"Marktplatz 8", "04109", "Leipzig"}}};
}

QList<Shipping> shippingMethods() {
  return {{Desk::tr("Standard · 3–5 business days"), 490},
          {Desk::tr("Express · next business day"), 1290},
          {Desk::tr("Collect from the shop"), 0}};
}

QList<Order> earlierOrders() {
  const QList<Product> products = catalogue();
  return {{"SO-1001",
           Desk::tr("Delivered"),
           customers()[1],
           {{products[4], 12}, {products[3], 4}},
           shippingMethods()[0],
           "PO-2210"},
          {"SO-1002", Desk::tr("Shipped"), customers()[2], {{products[5], 1}}, shippingMethods()[1], "PO-0457"}};
}
