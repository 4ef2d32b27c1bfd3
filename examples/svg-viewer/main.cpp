// Plays an animated SVG file. Dragging pans, the wheel zooms, and the I key inverts the colours.
#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QSvgRenderer>
#include <QWidget>
#include <cmath>

namespace {

class Viewer : public QWidget {
 public:
  explicit Viewer(QSvgRenderer& drawing) : drawing_(drawing) {
    setWindowTitle("SVG viewer");
    resize(drawing.defaultSize());
    connect(&drawing, &QSvgRenderer::repaintNeeded, this, qOverload<>(&QWidget::update));
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QImage frame(size(), QImage::Format_RGB32);
    frame.fill(Qt::white);
    QPainter painter(&frame);
    drawing_.render(&painter, QRectF(pan_, size() * zoom_));
    painter.end();
    if (inverted_) frame.invertPixels();
    QPainter(this).drawImage(0, 0, frame);
  }

  void mousePressEvent(QMouseEvent* event) override { grip_ = event->position() - pan_; }

  void mouseMoveEvent(QMouseEvent* event) override {
    pan_ = event->position() - grip_;
    update();
  }

  void wheelEvent(QWheelEvent* event) override {
    zoom_ *= std::pow(1.25, event->angleDelta().y() / 120.0);
    update();
  }

  void keyPressEvent(QKeyEvent* event) override {
    if (event->key() == Qt::Key_I) inverted_ = !inverted_;
    update();
  }

 private:
  QSvgRenderer& drawing_;
  QPointF pan_;
  QPointF grip_;
  double zoom_ = 1;
  bool inverted_ = false;
};

}  // namespace

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  QSvgRenderer drawing(QApplication::arguments().value(1));
  if (!drawing.isValid()) {
    qCritical("usage: svg-viewer FILE.svg");
    return 2;
  }
  Viewer viewer(drawing);
  viewer.show();
  return QApplication::exec();
}
