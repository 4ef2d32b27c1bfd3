#include "runtime/probe/core/demo.h"

#include <QEasingCurve>
#include <QGuiApplication>
#include <QPainter>
#include <QRasterWindow>

#include "runtime/probe/core/text.h"
#include "runtime/probe/core/window_system.h"
#include "runtime/probe/core/windows.h"

namespace uit::probe {
namespace {

const QPolygon& arrowShape() {
  static const QPolygon shape({{0, 0}, {0, 24}, {6, 19}, {10, 28}, {15, 26}, {11, 17}, {19, 17}});
  return shape;
}

QImage arrowImage(bool pressed) {
  QImage image(20, 29, QImage::Format_ARGB32_Premultiplied);
  image.fill(Qt::transparent);
  QPainter painter(&image);
  painter.setPen(QPen(Qt::black, 2));
  painter.setBrush(pressed ? QColor(255, 140, 0) : QColor(Qt::white));
  painter.drawPolygon(arrowShape());
  return image;
}

QImage captionImage(const QString& sentence, int widest) {
  QFont font = QGuiApplication::font();
  font.setPixelSize(18);
  const int flags = Qt::AlignCenter | Qt::TextWordWrap;
  const QSize size = QFontMetrics(font).boundingRect(0, 0, widest, 0, flags, sentence).size();
  QImage image(size + QSize(32, 16), QImage::Format_RGB32);
  image.fill(QColor(32, 33, 36));
  QPainter painter(&image);
  painter.setFont(font);
  painter.setPen(Qt::white);
  painter.drawText(image.rect(), flags, sentence);
  return image;
}

}  // namespace

// A picture above the app's windows that takes neither input nor the focus.
class Demo::Overlay : public QRasterWindow {
 public:
  Overlay() {
    setProperty(overlayProperty, true);
    setFlags(Qt::ToolTip | Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint | Qt::WindowTransparentForInput |
             Qt::WindowDoesNotAcceptFocus);
  }

  void present(QImage newImage, QPoint corner) {
    image = std::move(newImage);
    setGeometry(QRect(corner, image.size()));
    show();
    if (!isOffscreen()) raise();
    update();
  }

  QImage image;

 protected:
  void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).drawImage(0, 0, image); }
};

Demo& demo() {
  static Demo only;
  return only;
}

Task<> Demo::showCaption(std::string caption) {
  on_ = true;
  if (caption == sentence_ || !windows().active()) co_return;
  sentence_ = caption;
  if (!caption_) caption_ = new Overlay;
  const QRect stage = windows().showing().first()->geometry();
  const QImage image = captionImage(toQt(caption).left(300), std::max(stage.width() - 64, 400));
  caption_->present(image, QPoint(stage.center().x() - image.width() / 2, stage.bottom() - image.height() - 8));
  co_await linger(milliseconds(500));
}

void Demo::showPointer(QPoint position, bool pressed) {
  if (!on_) return;
  if (!pointer_) {
    pointer_ = new Overlay;
    if (!isOffscreen()) pointer_->setMask(QRegion(arrowShape()));
  }
  pointer_->present(arrowImage(pressed), position);
}

Task<> Demo::glide(QPoint from, QPoint to, bool pressed) {
  constexpr int frames = 20;
  const QEasingCurve easing(QEasingCurve::InOutQuad);
  for (int frame = 1; on_ && frame <= frames; ++frame) {
    showPointer(from + (to - from) * easing.valueForProgress(static_cast<double>(frame) / frames), pressed);
    co_await linger(milliseconds(16));
  }
}

Task<> Demo::linger(milliseconds duration) {
  if (on_) co_await loop().pause(duration);
}

void Demo::draw(QPainter& painter) const {
  for (const Overlay* overlay : {caption_, pointer_}) {
    if (overlay) painter.drawImage(overlay->position(), overlay->image);
  }
}

void Demo::end() {
  on_ = false;
  delete std::exchange(caption_, nullptr);
  delete std::exchange(pointer_, nullptr);
}

}  // namespace uit::probe
