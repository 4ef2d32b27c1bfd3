// An app whose state is easy to read, on the screen and in a picture, and which can crash in several ways.
#include <QApplication>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <cstdio>
#include <functional>

namespace {

volatile int* volatile nowhere = nullptr;
volatile bool goesOn = true;

void writeToNowhere() { *nowhere = 1; }
void giveUp() { qFatal("giving up"); }
void callItself() {
  if (goesOn) callItself();
}

class CountingWindow : public QWidget {
 public:
  CountingWindow() {
    setWindowTitle("Counting");
    setAutoFillBackground(true);
    form_->addRow("Count:", count_);
    form_->addRow("Mood:", new QLabel(qEnvironmentVariable("MOOD")));
    form_->addRow("Name:", name_);
    auto* password = new QLineEdit("opensesame");
    password->setEchoMode(QLineEdit::Password);
    form_->addRow("Password:", password);
    form_->addRow("Notes:", new QPlainTextEdit);
    addTable();
    addButton("Add", [this] { setCount(count_->text().toInt() + 1); });
    addButton("Greet", [this] { qInfo("hello %s", qUtf8Printable(name_->text())); });
    addButton("Ask", [this] { QMessageBox::information(this, "Asking", "Go on?"); });
    addButton("Write to nowhere", writeToNowhere);
    addButton("Give up", giveUp);
    addButton("Overflow", callItself);
    setCount(0);
  }

 private:
  // The background's red is the count.
  void setCount(int count) {
    count_->setNum(count);
    QPalette colours = palette();
    colours.setColor(QPalette::Window, QColor(count % 256, 200, 220));
    setPalette(colours);
  }

  void addTable() {
    auto* table = new QTableWidget(30, 2);
    table->setHorizontalHeaderLabels({"Part", "Stock"});
    for (int row = 0; row < table->rowCount(); ++row) {
      table->setItem(row, 0, new QTableWidgetItem(QString("Part %1").arg(row + 1)));
      table->setItem(row, 1, new QTableWidgetItem(QString::number(100 + row)));
      table->item(row, 0)->setToolTip(QString("Shelf %1").arg(row + 1));
    }
    form_->addRow("Parts:", table);
  }

  void addButton(const QString& text, const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, action);
    form_->addRow(button);
  }

  QFormLayout* form_ = new QFormLayout(this);
  QLabel* count_ = new QLabel;
  QLineEdit* name_ = new QLineEdit;
};

}  // namespace

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  std::fputs("starting up\n", stderr);
  CountingWindow window;
  window.show();
  return QApplication::exec();
}
