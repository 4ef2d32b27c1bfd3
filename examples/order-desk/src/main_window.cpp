#include "main_window.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>

#include "new_order_page.h"
#include "order_page.h"

MainWindow::MainWindow() {
  setWindowTitle("Order Desk");
  resize(960, 600);
  setCentralWidget(tabs_);
  tabs_->addTab(table_, Desk::tr("Orders"));
  addMenus();
  for (const Order& order : earlierOrders()) list(order);
  connect(table_, &QTableWidget::cellActivated, this, [this](int row) { open(orders_[row]); });
}

void MainWindow::addMenus() {
  QMenu* file = menuBar()->addMenu(Desk::tr("&File"));
  file->addAction(Desk::tr("&New order"), QKeySequence::New, this, &MainWindow::startOrder);
  QAction* closeAction = file->addAction(Desk::tr("&Close tab"), QKeySequence("Ctrl+W"), this,
                                         [this] { closeTab(tabs_->currentIndex()); });
  closeAction->setEnabled(false);
  connect(tabs_, &QTabWidget::currentChanged, closeAction,
          [closeAction](int index) { closeAction->setEnabled(index > 0); });
  file->addSeparator();
  file->addAction(Desk::tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::list(const Order& order) {
  orders_ << order;
  addRow(table_, {order.number, order.customer.name, order.status, inEuros(order.total())});
}

void MainWindow::startOrder() {
  auto* page = new NewOrderPage;
  tabs_->setCurrentIndex(tabs_->addTab(page, Desk::tr("New order")));
  page->setFocus();
  connect(page, &NewOrderPage::customerChosen, this, [this, page](QString name) {
    tabs_->setTabText(tabs_->indexOf(page), Desk::tr("New order · %1").arg(name.replace("&", "&&")));
  });
  connect(page, &NewOrderPage::placed, this, [this, page](const Order& order) { place(order, page); });
}

void MainWindow::place(Order order, QWidget* draft) {
  order.number = QString("SO-%1").arg(1001 + orders_.size());
  order.status = Desk::tr("Placed");
  list(order);
  tabs_->removeTab(tabs_->indexOf(draft));
  draft->deleteLater();
  open(order);
}

void MainWindow::open(const Order& order) {
  int index = 0;
  while (index < tabs_->count() && tabs_->tabText(index) != order.number) ++index;
  if (index == tabs_->count()) tabs_->addTab(new OrderPage(order), order.number);
  tabs_->setCurrentIndex(index);
}

void MainWindow::closeTab(int index) {
  QWidget* page = tabs_->widget(index);
  const auto* draft = qobject_cast<NewOrderPage*>(page);
  if (draft != nullptr && !draft->order().lines.isEmpty() && !mayDiscard()) return;
  tabs_->removeTab(index);
  page->deleteLater();
}

bool MainWindow::mayDiscard() {
  QMessageBox box(QMessageBox::Warning, Desk::tr("Close tab"), Desk::tr("This order has not been placed. Discard it?"),
                  QMessageBox::Cancel, this);
  const QPushButton* discard = box.addButton(Desk::tr("Discard"), QMessageBox::DestructiveRole);
  box.exec();
  return box.clickedButton() == discard;
}
