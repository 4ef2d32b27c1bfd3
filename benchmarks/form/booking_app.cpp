#include <QApplication>

#include "booking.h"

int main(int count, char** arguments) {
  const QApplication application(count, arguments);
  Booking booking;
  booking.show();
  return QApplication::exec();
}
