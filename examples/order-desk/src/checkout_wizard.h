#pragma once

#include <QWizard>

#include "order.h"

// Address, shipping, payment and review. It is accepted once the order is confirmed.
class CheckoutWizard : public QWizard {
 public:
  CheckoutWizard(Order order, QWidget* parent);
  const Order& order() const { return order_; }

  void accept() override;

 private:
  QWizardPage* addressPage();
  QWizardPage* shippingPage();
  QWizardPage* paymentPage();
  QWizardPage* reviewPage();

  Order order_;
};
