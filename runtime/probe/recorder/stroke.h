// What the left button or the fingers have done since they went down.
#pragma once

#include <QLineF>
#include <QList>
#include <QPoint>

namespace uit::probe::recorder {

class Stroke {
 public:
  // Times are the events' own, in milliseconds.
  void begin(quint64 time, QPoint position, bool byFinger);
  void moveTo(quint64 time, QPoint position) { trail_.append({time, position}); }
  // The line between two fingers.
  void span(QLineF fingers);

  bool isByFinger() const { return byFinger_; }
  bool hasTwoFingers() const { return !fingers_.isNull(); }
  quint64 duration() const { return trail_.last().time - trail_.first().time; }
  QPoint way() const { return trail_.last().position - trail_.first().position; }
  bool hasStayedWithin(int distance) const;
  bool endsMoving() const;
  // Of the two fingers' distance.
  qreal scale() const { return scale_; }
  qreal clockwiseDegrees() const { return degrees_; }

 private:
  struct Sample {
    quint64 time = 0;
    QPoint position;
  };

  QList<Sample> trail_{Sample()};
  bool byFinger_ = false;
  QLineF fingers_;
  qreal scale_ = 1;
  qreal degrees_ = 0;
};

}  // namespace uit::probe::recorder
