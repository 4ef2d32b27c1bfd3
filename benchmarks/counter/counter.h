// The app that uit and its peers all test: a button, and a label that counts its clicks.
#pragma once

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

struct Counter : QWidget {
  QPushButton* button = new QPushButton("Add");
  QLabel* label = new QLabel("0");

  Counter() {
    auto* column = new QVBoxLayout(this);
    column->addWidget(button);
    column->addWidget(label);
    connect(button, &QPushButton::clicked, this, [this] { label->setNum(label->text().toInt() + 1); });
  }
};
