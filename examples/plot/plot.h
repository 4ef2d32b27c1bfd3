#pragma once

#include <QMouseEvent>
#include <QPainter>
#include <QWidget>

// A bar for each value. It draws no text, and tells screen readers nothing.
class Plot : public QWidget {
  Q_OBJECT
  Q_PROPERTY(QStringList names MEMBER names)
  Q_PROPERTY(QVariantList values MEMBER values)
  Q_PROPERTY(int chosen MEMBER chosen)

 public:
  Q_INVOKABLE QRect barRect(int bar) const {
    const int slot = width() / static_cast<int>(values.size());
    return {bar * slot + 4, height() - values[bar].toInt(), slot - 8, values[bar].toInt()};
  }

  QStringList names;
  QVariantList values;
  int chosen = -1;

 signals:
  void barChosen(int bar);

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    for (int bar = 0; bar < values.size(); ++bar) painter.fillRect(barRect(bar), bar == chosen ? Qt::red : Qt::blue);
  }

  void mousePressEvent(QMouseEvent* event) override {
    for (int bar = 0; bar < values.size(); ++bar) {
      if (barRect(bar).contains(event->pos())) emit barChosen(chosen = bar);
    }
    update();
  }
};
