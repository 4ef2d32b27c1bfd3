// The pieces that several of the app's pages show.
#pragma once

#include <QLabel>
#include <QTableWidget>

#include "order.h"

// Whole rows are selected, one at a time. The column `wide` takes the spare width.
QTableWidget* makeTable(const QStringList& columns, int wide);
// Adds a row that cannot be edited.
void addRow(QTableWidget* table, const QStringList& cells);
QLabel* plainLabel(const QString& text = {});

class TotalsForm : public QWidget {
 public:
  enum Kind { WithoutShipping, WithShipping };

  explicit TotalsForm(Kind kind);
  void display(const Order& order);

 private:
  QLabel* subtotal_ = plainLabel();
  QLabel* discount_ = plainLabel();
  QLabel* shipping_ = nullptr;
  QLabel* vat_ = plainLabel();
  QLabel* total_ = plainLabel();
};
