#pragma once

#include <QAction>
#include <QPointer>
#include <vector>

namespace uit::probe {

// Release 0.1 had the standard keys of Windows offscreen, and its stored pictures of menus show them. For as long as
// this lives, so do the open menus.
class ReleasedShortcuts {
 public:
  ReleasedShortcuts();
  ReleasedShortcuts(const ReleasedShortcuts&) = delete;
  ~ReleasedShortcuts();

  bool changesAnything() const { return !changed_.empty(); }

 private:
  struct Original {
    QPointer<QAction> action;
    QList<QKeySequence> shortcuts;
    QString text;
  };
  std::vector<Original> changed_;
};

}  // namespace uit::probe
