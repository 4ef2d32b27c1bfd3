#include <QApplication>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  QWidget window;
  window.setWindowTitle("Greeter");
  auto* name = new QLineEdit;
  auto* greeting = new QLabel;
  auto* form = new QFormLayout(&window);
  form->addRow("Name:", name);
  form->addRow("Greeting:", greeting);
  QObject::connect(name, &QLineEdit::returnPressed, greeting, [=] { greeting->setText("Hello, " + name->text()); });
  window.show();
  return QApplication::exec();
}
