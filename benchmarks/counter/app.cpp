#include <QApplication>

#include "counter.h"

int main(int count, char** arguments) {
  const QApplication application(count, arguments);
  Counter counter;
  counter.show();
  return QApplication::exec();
}
