// The form that uit and Qt Test both fill in: a menu, a field, a combo, a table, a button and a label.
#pragma once

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QTableWidget>

struct Booking : QMainWindow {
  QMenu* menu = menuBar()->addMenu("Booking");
  QLineEdit* guest = new QLineEdit;
  QComboBox* room = new QComboBox;
  QTableWidget* extras = new QTableWidget(3, 2);
  QPushButton* book = new QPushButton("Book");
  QLabel* summary = new QLabel;

  Booking() {
    setCentralWidget(new QWidget);
    auto* form = new QFormLayout(centralWidget());
    form->addRow("Guest:", guest);
    form->addRow("Room:", room);
    form->addRow("Extras:", extras);
    form->addRow(book);
    form->addRow("Summary:", summary);
    room->addItems({"Single", "Double", "Suite"});
    extras->setHorizontalHeaderLabels({"Extra", "Days"});
    for (int row = 0; const char* extra : {"Breakfast", "Parking", "Cot"}) {
      extras->setItem(row, 0, new QTableWidgetItem(extra));
      extras->setItem(row++, 1, new QTableWidgetItem("0"));
    }
    menu->addAction("Start again", this, &Booking::clear);
    connect(book, &QPushButton::clicked, this, &Booking::summarise);
  }

  QTableWidgetItem* daysOfParking() const { return extras->item(1, 1); }

  void clear() const {
    guest->clear();
    room->setCurrentIndex(0);
    daysOfParking()->setText("0");
    summary->clear();
  }

  void summarise() const {
    summary->setText(QStringList{guest->text(), room->currentText(), daysOfParking()->text()}.join(", "));
  }
};
