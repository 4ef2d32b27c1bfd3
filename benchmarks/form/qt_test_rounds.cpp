// Fills in the form as often as its argument says, with Qt Test inside the process.
#include <QAbstractItemView>
#include <QApplication>
#include <QTest>

#include "booking.h"

namespace {

// The events after each act are those of the app's own event loop, so that both sides pay for the painting.
void click(QWidget* widget, QPoint place) {
  QTest::mouseClick(widget, Qt::LeftButton, {}, place);
  QApplication::processEvents();
}

void type(QWidget* widget, const QString& text) {
  QTest::keyClicks(widget, text);
  QApplication::processEvents();
}

void press(QWidget* widget, Qt::Key key) {
  QTest::keyClick(widget, key);
  QApplication::processEvents();
}

bool playRound(Booking& form) {
  click(form.menuBar(), form.menuBar()->actionGeometry(form.menu->menuAction()).center());
  click(form.menu, form.menu->actionGeometry(form.menu->actions().first()).center());
  if (!form.summary->text().isEmpty()) return false;

  click(form.guest, form.guest->rect().center());
  type(form.guest, "Grace Hopper");

  // A combo ignores a click that comes this soon after its list has opened, so the row is taken by key.
  click(form.room, form.room->rect().center());
  press(form.room->view(), Qt::Key_Down);
  press(form.room->view(), Qt::Key_Return);

  click(form.extras->viewport(), form.extras->visualItemRect(form.daysOfParking()).center());
  press(form.extras, Qt::Key_F2);
  auto* editor = form.extras->findChild<QLineEdit*>();
  if (!editor) return false;
  type(editor, "4");
  press(editor, Qt::Key_Return);
  QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);

  click(form.book, form.book->rect().center());
  return form.summary->text() == "Grace Hopper, Double, 4";
}

}  // namespace

int main(int count, char** arguments) {
  const QApplication application(count, arguments);
  Booking form;
  form.show();
  if (count < 2 || !QTest::qWaitForWindowActive(&form)) return 1;
  for (int rounds = QString(arguments[1]).toInt(); rounds > 0; --rounds) {
    if (!playRound(form)) return 1;
  }
  return 0;
}
