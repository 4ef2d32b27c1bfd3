#include <QApplication>
#include <QFormLayout>
#include <QLabel>

#include "plot.h"

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  QWidget window;
  auto* plot = new Plot;
  plot->names = {"April", "May", "June"};
  plot->values = {40, 112, 75};
  plot->setMinimumSize(300, 140);
  auto* detail = new QLabel;
  QObject::connect(plot, &Plot::barChosen, detail,
                   [=](int bar) { detail->setText(plot->values[bar].toString() + " mm in " + plot->names[bar]); });

  auto* form = new QFormLayout(&window);
  form->addRow("Rainfall:", plot);
  form->addRow("Chosen:", detail);
  window.show();
  return QApplication::exec();
}
