#include "runtime/probe/recorder/highlight.h"

#include <QPainter>
#include <QRasterWindow>
#include "runtime/probe/core/windows.h"

namespace uit::probe::recorder {
namespace {

class Frame : public QRasterWindow {
 public:
  Frame() {
    setProperty(overlayProperty, true);
    setTitle("uit highlight");
    setFlags(Qt::ToolTip | Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint | Qt::WindowTransparentForInput |
             Qt::WindowDoesNotAcceptFocus);
  }

  void surround(const QRect& place) {
    constexpr QMargins edge(2, 2, 2, 2);
    if (geometry() == place + edge) return;
    setGeometry(place + edge);
    const QRect whole(QPoint(), (place + edge).size());
    setMask(QRegion(whole) - (whole - edge));
    show();
    raise();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter(this).fillRect(QRect(QPoint(), size()), QColor(255, 0, 144));
  }
};

}  // namespace

void highlight(const QRect& place) {
  static Frame* frame = nullptr;
  if (place.isEmpty()) return delete std::exchange(frame, nullptr);
  if (!frame) frame = new Frame;
  frame->surround(place);
}

}  // namespace uit::probe::recorder
