// `finding-app rows|widgets|runs|click COUNT`. Each write to its window's property "pass" does the plain work that a
// step is compared with, and leaves the time that took in "nanoseconds".
#include <QtTest/qtestmouse.h>
#include <QApplication>
#include <QElapsedTimer>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QStandardItemModel>
#include <QTableView>
#include <functional>

namespace {

using Pass = std::function<bool()>;

class Window : public QWidget {
 public:
  Pass pass;

 protected:
  bool event(QEvent* event) override {
    if (pass && event->type() == QEvent::DynamicPropertyChange &&
        static_cast<QDynamicPropertyChangeEvent*>(event)->propertyName() == "pass") {
      QElapsedTimer timer;
      timer.start();
      if (!pass()) qFatal("the plain pass found nothing");
      setProperty("nanoseconds", timer.nsecsElapsed());
    }
    return QWidget::event(event);
  }
};

Pass addRows(QLayout& layout, int count) {
  auto* view = new QTableView;
  auto* model = new QStandardItemModel(count, 1, view);
  model->setHorizontalHeaderLabels({"Key"});
  for (int row = 0; row < count; ++row) model->setItem(row, new QStandardItem("Entry " + QString::number(row + 1)));
  view->setModel(model);
  layout.addWidget(view);
  return [=, wanted = QString("Entry " + QString::number(count))] {
    int matches = 0;
    for (int row = 0; row < count; ++row) matches += model->index(row, 0).data().toString() == wanted ? 1 : 0;
    return matches == 1;
  };
}

Pass addWidgets(QLayout& layout, int count) {
  auto* content = new QWidget;
  auto* grid = new QGridLayout(content);
  for (int i = 0; i < count; ++i) {
    const QString text = "Entry " + QString::number(i + 1);
    grid->addWidget(i % 2 == 0 ? static_cast<QWidget*>(new QLabel(text)) : new QPushButton(text), i / 10, i % 10);
  }
  auto* area = new QScrollArea;
  area->setWidget(content);
  layout.addWidget(area);
  return [=, wanted = QString("Entry " + QString::number(count))] {
    int matches = 0;
    for (const QWidget* widget : content->findChildren<QWidget*>()) {
      if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
        matches += button->text() == wanted ? 1 : 0;
      if (const auto* label = qobject_cast<const QLabel*>(widget)) matches += label->text() == wanted ? 1 : 0;
    }
    return matches == 1;
  };
}

// Paints each entry as a run of its own, and all of them in view.
class Sheet : public QWidget {
 public:
  explicit Sheet(int count) : count_(count) {
    setFixedSize(perLine * cell.width(), (count / perLine + 1) * cell.height());
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setFont(QFont(font().family(), 6));
    for (int i = 0; i < count_; ++i)
      painter.drawText(i % perLine * cell.width(), (i / perLine + 1) * cell.height(), "E" + QString::number(i + 1));
  }

 private:
  static constexpr int perLine = 50;
  static constexpr QSize cell{36, 10};
  int count_;
};

Pass addRuns(QLayout& layout, int count) {
  auto* sheet = new Sheet(count);
  layout.addWidget(sheet);
  return [=] { return !sheet->window()->grab().isNull(); };
}

Pass addCounter(QLayout& layout) {
  auto* button = new QPushButton("Count");
  auto* label = new QLabel("0");
  layout.addWidget(button);
  layout.addWidget(label);
  QObject::connect(button, &QPushButton::clicked, [=] { label->setNum(label->text().toInt() + 1); });
  return [=] {
    const QString before = label->text();
    // As a test that uses Qt Test does it, with the same repaints.
    for (const auto action : {QTest::MousePress, QTest::MouseRelease}) {
      QTest::mouseEvent(action, button, Qt::LeftButton, {}, button->rect().center());
      QCoreApplication::sendPostedEvents();
    }
    return label->text() != before;
  };
}

}  // namespace

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  const QString kind = QApplication::arguments().value(1);
  const int count = QApplication::arguments().value(2).toInt();
  Window window;
  QLayout& layout = *new QVBoxLayout(&window);
  window.setProperty("nanoseconds", 0);
  window.setProperty("pass", 0);
  window.pass = kind == "rows"      ? addRows(layout, count)
                : kind == "widgets" ? addWidgets(layout, count)
                : kind == "runs"    ? addRuns(layout, count)
                                    : addCounter(layout);
  window.show();
  return QApplication::exec();
}
