#pragma once

#include <QMainWindow>
#include <QTabWidget>

#include "order_widgets.h"

// The list of orders, and a tab for each open one.
class MainWindow : public QMainWindow {
 public:
  MainWindow();

 private:
  void addMenus();
  void list(const Order& order);
  void startOrder();
  void place(Order order, QWidget* draft);
  void open(const Order& order);
  void closeTab(int index);
  bool mayDiscard();

  QList<Order> orders_;
  QTabWidget* tabs_ = new QTabWidget;
  QTableWidget* table_ = makeTable({Desk::tr("Order"), Desk::tr("Customer"), Desk::tr("Status"), Desk::tr("Total")}, 1);
};
