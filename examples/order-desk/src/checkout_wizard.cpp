#include "checkout_wizard.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRadioButton>
#include <QVBoxLayout>

#include "order_widgets.h"

namespace {

// A form whose fields must all be filled in before the wizard goes on.
class FormPage : public QWizardPage {
 public:
  explicit FormPage(const QString& title) { setTitle(title); }

  void addHint(const QString& hint) { form_->addRow(new QLabel(hint)); }

  void addField(const QString& label, QString& value) {
    auto* field = new QLineEdit(value);
    form_->addRow(label, field);
    values_ << &value;
    connect(field, &QLineEdit::textChanged, this, [this, &value](const QString& text) {
      value = text.trimmed();
      emit completeChanged();
    });
  }

  bool isComplete() const override {
    return std::none_of(values_.begin(), values_.end(), [](const QString* value) { return value->isEmpty(); });
  }

 private:
  QFormLayout* form_ = new QFormLayout(this);
  QList<const QString*> values_;
};

}  // namespace

CheckoutWizard::CheckoutWizard(Order order, QWidget* parent) : QWizard(parent), order_(std::move(order)) {
  setWindowTitle(Desk::tr("Checkout"));
  setWizardStyle(ClassicStyle);
  setButtonText(FinishButton, Desk::tr("&Place order"));
  for (QWizardPage* page : {addressPage(), shippingPage(), paymentPage(), reviewPage()}) addPage(page);
}

QWizardPage* CheckoutWizard::addressPage() {
  auto* page = new FormPage(Desk::tr("Delivery address"));
  page->addField(Desk::tr("&Street:"), order_.customer.address.street);
  page->addField(Desk::tr("&Postal code:"), order_.customer.address.postalCode);
  page->addField(Desk::tr("&City:"), order_.customer.address.city);
  return page;
}

QWizardPage* CheckoutWizard::shippingPage() {
  auto* page = new QWizardPage;
  page->setTitle(Desk::tr("Shipping method"));
  auto* column = new QVBoxLayout(page);
  for (const Shipping& method : shippingMethods()) {
    auto* choice = new QRadioButton(method.name);
    choice->setToolTip(inEuros(method.price));
    connect(choice, &QRadioButton::toggled, this, [this, method](bool chosen) {
      if (chosen) order_.shipping = method;
    });
    choice->setChecked(column->isEmpty());
    column->addWidget(choice);
  }
  return page;
}

QWizardPage* CheckoutWizard::paymentPage() {
  auto* page = new FormPage(Desk::tr("Payment by invoice"));
  page->addField(Desk::tr("&PO number:"), order_.poNumber);
  page->addHint(Desk::tr("Enter the PO number"));
  return page;
}

QWizardPage* CheckoutWizard::reviewPage() {
  auto* page = new QWizardPage;
  page->setTitle(Desk::tr("Review"));
  auto* totals = new TotalsForm(TotalsForm::WithShipping);
  (new QVBoxLayout(page))->addWidget(totals);
  connect(this, &QWizard::currentIdChanged, totals, [this, totals] { totals->display(order_); });
  return page;
}

void CheckoutWizard::accept() {
  const QString question = Desk::tr("Place the order of %1 for %2?").arg(inEuros(order_.total()), order_.customer.name);
  QMessageBox box(QMessageBox::Question, Desk::tr("Confirm the order"), question, QMessageBox::Cancel, this);
  const QPushButton* place = box.addButton(Desk::tr("Place order"), QMessageBox::AcceptRole);
  box.exec();
  if (box.clickedButton() == place) QWizard::accept();
}
