// Clicks as often as its argument says, and checks the label each time, with Qt Test inside the process.
#include <QApplication>
#include <QTest>

#include "counter.h"

int main(int count, char** arguments) {
  const QApplication application(count, arguments);
  Counter counter;
  counter.show();
  if (count < 2 || !QTest::qWaitForWindowExposed(&counter)) return 1;
  for (int click = 1, clicks = QString(arguments[1]).toInt(); click <= clicks; ++click) {
    QTest::mouseClick(counter.button, Qt::LeftButton);
    // As the app's own event loop would, so that both sides pay for the painting.
    QApplication::processEvents();
    if (counter.label->text() != QString::number(click)) return 1;
  }
  return 0;
}
