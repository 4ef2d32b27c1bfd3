#pragma once

#include <QRect>

namespace uit::palette {

// Where a window of this size covers none of the app, to its right or else its left. Without room for that, at the
// screen's edge where it covers less.
inline QPoint placeBeside(const QRect& app, QSize size, const QRect& screen) {
  constexpr int gap = 16;
  const int roomOnRight = screen.right() - app.right();
  const bool goesRight = roomOnRight >= size.width() + gap || roomOnRight >= app.left() - screen.left();
  const int x = goesRight ? app.right() + gap : app.left() - gap - size.width();
  return {std::max(screen.left(), std::min(x, screen.right() + 1 - size.width())),
          std::max(screen.top(), std::min(app.top(), screen.bottom() + 1 - size.height()))};
}

}  // namespace uit::palette
