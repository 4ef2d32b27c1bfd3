#include "runtime/probe/steering/picture.h"

#include <QGuiApplication>
#include <QInputMethodEvent>
#include <QPainter>

#include "runtime/probe/display/display.h"

namespace uit::probe {
namespace {

// Hides the caret for as long as it lives, in ways that move neither the focus nor the selection.
class HiddenCaret {
 public:
  HiddenCaret() {
    QObject* focused = QGuiApplication::focusObject();
    if (!focused) return;
    QObjectList candidates = focused->children();
    candidates.prepend(focused);
    for (QObject* candidate : candidates) {
      if (hideIn(candidate)) break;
    }
  }

  ~HiddenCaret() {
    if (editor_ && property_) editor_->setProperty(property_, before_);
    if (editor_ && !property_) showInLineEdit(true);
  }

 private:
  bool hideIn(QObject* editor) {
    editor_ = editor;
    if (editor->inherits("QLineEdit")) return showInLineEdit(false);
    for (const char* property : {"cursorVisible", "cursorWidth"}) {
      before_ = editor->property(property);
      if (!before_.isValid()) continue;
      property_ = property;
      return editor->setProperty(property, 0);
    }
    editor_ = nullptr;
    return false;
  }

  bool showInLineEdit(bool show) {
    QInputMethodEvent event({}, {{QInputMethodEvent::Cursor, 0, show ? 1 : 0}});
    editor_->event(&event);
    return true;
  }

  QPointer<QObject> editor_;
  const char* property_ = nullptr;
  QVariant before_;
};

std::string sizeOf(const QImage& image) {
  return std::to_string(image.width()) + " × " + std::to_string(image.height());
}

int shadesApart(QRgb left, QRgb right) {
  return std::max({std::abs(qRed(left) - qRed(right)), std::abs(qGreen(left) - qGreen(right)),
                   std::abs(qBlue(left) - qBlue(right)), std::abs(qAlpha(left) - qAlpha(right))});
}

}  // namespace

QImage pictureOf(const Element& element) {
  const HiddenCaret hidden;
  const QImage image = element.image();
  if (image.isNull()) throw Failure(Reason::NotFound, describe(element) + " is not drawn, so it has no picture");
  return image.convertToFormat(QImage::Format_RGB32).convertToFormat(QImage::Format_ARGB32);
}

QImage comparablePictureOf(const Element& element, const QRegion& ignored) {
  QWindow* window = element.window();
  if (window && undrawnPartOf(window).intersects(QRegion(element.rect()) - ignored)) {
    throw Failure(Reason::CapabilityGap,
                  "the picture of " + describe(element) + " needs OpenGL, which this display lacks",
                  {"a shader effect or an OpenGL widget in it would be blank",
                   R"(set display = "x11" under [app] in uit.toml, or leave that part out with `ignoring`)"});
  }
  QImage picture = pictureOf(element);
  QPainter painter(&picture);
  painter.setCompositionMode(QPainter::CompositionMode_Clear);
  for (const QRect& part : ignored) painter.fillRect(part.translated(-element.rect().topLeft()), Qt::black);
  painter.end();
  return picture;
}

QImage pictureOf(const Request& request, Finder& finder) {
  const ElementPtr element = finder.one(request.target());
  noteFound(element);
  QRegion ignored;
  if (request.has("ignored")) {
    const Elements parts = finder.all(request.target("ignored"));
    if (parts.empty()) finder.throwNotFound(request.target("ignored"));
    for (const ElementPtr& part : parts) ignored += part->rect();
  }
  return comparablePictureOf(*element, ignored);
}

Comparison comparePictures(const QImage& expected, const QImage& seen, const Tolerance& tolerance) {
  const QRect whole = expected.rect() | seen.rect();
  const QImage left = expected.convertToFormat(QImage::Format_ARGB32).copy(whole);
  const QImage right = seen.copy(whole);
  QImage difference(whole.size(), QImage::Format_RGB32);
  qint64 compared = 0;
  qint64 differing = 0;
  int mostShades = 0;
  QRect area;
  for (int y = 0; y < whole.height(); ++y) {
    const auto* before = reinterpret_cast<const QRgb*>(left.constScanLine(y));
    const auto* after = reinterpret_cast<const QRgb*>(right.constScanLine(y));
    auto* marks = reinterpret_cast<QRgb*>(difference.scanLine(y));
    for (int x = 0; x < whole.width(); ++x) {
      const bool skipped = tolerance.skipsHoles && (qAlpha(before[x]) == 0 || qAlpha(after[x]) == 0);
      const int apart = skipped || before[x] == after[x] ? 0 : shadesApart(before[x], after[x]);
      const int pale = 192 + qGray(after[x]) / 4;
      compared += skipped ? 0 : 1;
      marks[x] = skipped ? qRgb(200, 220, 255) : qRgb(pale, pale, pale);
      if (apart <= tolerance.shades) continue;
      marks[x] = qRgb(255, 0, 0);
      ++differing;
      mostShades = std::max(mostShades, apart);
      area |= QRect(x, y, 1, 1);
    }
  }
  if (expected.size() != seen.size()) return {"it is " + sizeOf(seen) + " pixels, not " + sizeOf(expected), difference};
  if (compared == 0) throw Failure(Reason::BadInput, "the whole picture is ignored, so nothing is compared");
  const double percent = 100.0 * static_cast<double>(differing) / static_cast<double>(compared);
  if (percent <= tolerance.percent) return {};
  return {QString::asprintf("%lld of %lld pixels differ (%.3g percent), by up to %d shades, within %d × %d at %d, %d",
                            differing, compared, percent, mostShades, area.width(), area.height(), area.x(), area.y())
              .toStdString(),
          difference};
}

}  // namespace uit::probe
