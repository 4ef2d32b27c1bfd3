// Widgets and items of the app's own that read keys without being editors, as a self-painted terminal does.
#pragma once

#include <QObject>
#include <QPointer>

namespace uit::probe {

// What has the focus, if it may be one. Else null.
QObject* focusedKeyReader();

// Watches what becomes of the keys that are sent to it.
class KeyWatch : public QObject {
 public:
  explicit KeyWatch(QObject* reader);

  // It has kept the keys from its parents, or has been drawn anew since.
  bool hasReacted() const { return !passedOn_ || redrawn_; }

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override;

 private:
  QPointer<QObject> reader_;
  bool passedOn_ = false;
  bool redrawn_ = false;
};

}  // namespace uit::probe
