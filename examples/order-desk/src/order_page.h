#pragma once

#include <QWidget>

#include "order.h"

// An order that has been placed: its status, lines, delivery and invoice.
class OrderPage : public QWidget {
 public:
  explicit OrderPage(const Order& order);
};
