#include "runtime/probe/core/painted_text.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPaintEngine>
#include <QPainter>
#include <QScreen>
#include <QtMath>
#include <algorithm>
#include <span>

namespace uit::probe {
namespace {

constexpr int recorderSide = 1 << 20;
// In pixels: how far a shadow lies from its text.
constexpr qreal shadowReach = 2.5;
// In heights of the line.
constexpr qreal narrowestSpace = 0.2;
constexpr qreal widestSpace = 0.7;

class RecordingEngine : public QPaintEngine {
 public:
  explicit RecordingEngine(TextRecorder& recorder) : QPaintEngine(AllFeatures), recorder_(recorder) {}

  void drawTextItem(const QPointF& origin, const QTextItem& item) override {
    const QPainter& pen = *painter();
    if (pen.opacity() == 0 || (pen.pen().brush().style() == Qt::SolidPattern && pen.pen().color().alpha() == 0)) return;
    TextRun run{.text = item.text(),
                .font = item.font(),
                .toDevice = QTransform::fromTranslate(origin.x(), origin.y()) * state->transform(),
                .box = {0, -item.ascent(), item.width(), item.ascent() + item.descent()},
                .rightToLeft = item.renderFlags().testFlag(QTextItem::RightToLeft),
                .drawer = recorder_.drawer};
    if (run.text.isEmpty()) return;
    run.visible = run.rect();
    if (pen.hasClipping()) run.visible &= state->transform().mapRect(pen.clipBoundingRect());
    if (const QRegion widget = systemClip(); !widget.isEmpty()) {
      run.visible &=
          widget.rectCount() == 1 ? widget.boundingRect() : (widget & run.visible.toAlignedRect()).boundingRect();
    }
    recorder_.runs.append(std::move(run));
  }

  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override { return true; }
  Type type() const override { return User; }
  void updateState(const QPaintEngineState& /*state*/) override {}
  void drawRects(const QRect* /*rects*/, int /*count*/) override {}
  void drawRects(const QRectF* /*rects*/, int /*count*/) override {}
  void drawLines(const QLine* /*lines*/, int /*count*/) override {}
  void drawLines(const QLineF* /*lines*/, int /*count*/) override {}
  void drawEllipse(const QRect& /*rect*/) override {}
  void drawEllipse(const QRectF& /*rect*/) override {}
  void drawPath(const QPainterPath& /*path*/) override {}
  void drawPoints(const QPoint* /*points*/, int /*count*/) override {}
  void drawPoints(const QPointF* /*points*/, int /*count*/) override {}
  void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
  void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
  void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
  void drawTiledPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QPointF& /*from*/) override {}
  void drawImage(const QRectF& /*to*/, const QImage& /*image*/, const QRectF& /*from*/,
                 Qt::ImageConversionFlags /*flags*/) override {}

 private:
  TextRecorder& recorder_;
};

// A run's place in the direction in which it is written, so that rotated text forms lines too.
struct PlacedRun {
  int angle;
  qreal baseline;
  qreal left;
  qreal right;
  qreal height;
  const TextRun* run;
};

PlacedRun placeRun(const TextRun& run) {
  const QTransform& matrix = run.toDevice;
  if (!matrix.isRotating() && matrix.m11() > 0) {
    return {
        0,   matrix.dy(), matrix.dx(), matrix.dx() + run.box.width() * matrix.m11(), run.box.height() * matrix.m11(),
        &run};
  }
  const qreal scale = std::hypot(matrix.m11(), matrix.m12());
  const qreal left = (matrix.dx() * matrix.m11() + matrix.dy() * matrix.m12()) / scale;
  return {qRound(qRadiansToDegrees(std::atan2(matrix.m12(), matrix.m11()))),
          (matrix.dy() * matrix.m11() - matrix.dx() * matrix.m12()) / scale,
          left,
          left + run.box.width() * scale,
          run.box.height() * scale,
          &run};
}

// From the left to the order of reading. What runs against the line's direction keeps its own order.
void putInReadingOrder(std::span<PlacedRun> line) {
  qsizetype leaning = 0;
  for (const PlacedRun& each : line) leaning += each.run->rightToLeft ? each.run->text.size() : -each.run->text.size();
  const bool rightToLeft = leaning > 0;
  if (rightToLeft) std::reverse(line.begin(), line.end());
  const auto follows = [&](const PlacedRun& each) { return each.run->rightToLeft == rightToLeft; };
  for (auto first = line.begin(); (first = std::find_if_not(first, line.end(), follows)) != line.end();) {
    const auto last = std::find_if(first, line.end(), follows);
    std::reverse(first, last);
    first = last;
  }
}

bool isShadowOf(const PlacedRun& one, const PlacedRun& other) {
  const qreal reach = std::min(shadowReach, (one.right - one.left) / 2);
  return std::abs(one.left - other.left) < reach && one.run->text == other.run->text;
}

PaintedLine joinRuns(std::span<PlacedRun> runs) {
  std::sort(runs.begin(), runs.end(),
            [](const PlacedRun& one, const PlacedRun& other) { return one.left < other.left; });
  runs = {runs.begin(), std::unique(runs.begin(), runs.end(), isShadowOf)};
  putInReadingOrder(runs);
  PaintedLine line;
  const PlacedRun* last = nullptr;
  for (const PlacedRun& each : runs) {
    const QString& text = each.run->text;
    const bool turns = last && last->run->rightToLeft != each.run->rightToLeft;
    const qreal gap = last ? std::max(each.left - last->right, last->left - each.right) / each.height : 0;
    if (gap > narrowestSpace && !line.text.back().isSpace() && !text.front().isSpace()) line.text += u' ';
    if (!last || (gap > widestSpace && !turns)) line.phrases.append({line.text.size(), line.text.size()});
    line.pieces.append({line.text.size(), each.run});
    line.text += text;
    line.phrases.last().end = line.text.size();
    last = &each;
  }
  return line;
}

}  // namespace

QRectF TextRun::rectOf(qsizetype begin, qsizetype end) const {
  if (begin <= 0 && end >= text.size()) return rect();
  const QFontMetricsF metrics(font);
  const qreal whole = std::max<qreal>(metrics.horizontalAdvance(text), 1);
  const auto xOf = [&](qsizetype position) {
    const qreal share = position <= 0 ? 0 : metrics.horizontalAdvance(text.left(position)) / whole;
    return box.width() * (rightToLeft ? 1 - share : share);
  };
  return toDevice.mapRect(QRectF(QPointF(xOf(begin), box.top()), QPointF(xOf(end), box.bottom())).normalized());
}

bool TextRun::isClipped() const {
  const QStringView inked = QStringView(text).trimmed();
  if (inked.isEmpty()) return false;
  if (visible.isEmpty()) return true;
  const qsizetype first = inked.data() - text.data();
  const QRectF ink = toDevice.inverted().mapRect(rectOf(first, first + inked.size()));
  const QRectF left = toDevice.inverted().mapRect(visible) & ink;
  // Letters have a little room at their sides, and a line has more above and below.
  constexpr qreal sideRoom = 0.15;
  constexpr qreal topRoom = 0.25;
  return ink.width() - left.width() > sideRoom * ink.height() || left.top() - ink.top() > topRoom * ink.height() ||
         ink.bottom() - left.bottom() > topRoom * ink.height();
}

TextRecorder::TextRecorder() : engine_(std::make_unique<RecordingEngine>(*this)) {}
TextRecorder::~TextRecorder() = default;

int TextRecorder::metric(PaintDeviceMetric which) const {
  const QScreen* screen = QGuiApplication::primaryScreen();
  switch (which) {
    case PdmWidth:
    case PdmHeight:
    case PdmWidthMM:
    case PdmHeightMM:
    case PdmNumColors: return recorderSide;
    case PdmDepth: return 32;
    case PdmDpiX:
    case PdmPhysicalDpiX: return qRound(screen->logicalDotsPerInchX());
    case PdmDpiY:
    case PdmPhysicalDpiY: return qRound(screen->logicalDotsPerInchY());
    case PdmDevicePixelRatio: return 1;
    default: return QPaintDevice::metric(which);
  }
}

QRectF PaintedLine::visibleRectOf(TextSpan span) const {
  QRectF rect;
  for (const auto& [start, run] : pieces) {
    if (start < span.end && start + run->text.size() > span.begin)
      rect |= run->rectOf(span.begin - start, span.end - start) & run->visible;
  }
  return rect;
}

QList<PaintedLine> linesOf(const TextRuns& runs) {
  std::vector<PlacedRun> placed;
  placed.reserve(runs.size());
  for (const TextRun& run : runs) {
    if (!run.visible.isEmpty()) placed.push_back(placeRun(run));
  }
  std::sort(placed.begin(), placed.end(), [](const PlacedRun& one, const PlacedRun& other) {
    return one.angle != other.angle ? one.angle < other.angle : one.baseline < other.baseline;
  });
  QList<PaintedLine> lines;
  for (auto first = placed.begin(); first != placed.end();) {
    const auto last = std::find_if(first + 1, placed.end(), [&](const PlacedRun& each) {
      return each.angle != first->angle || each.baseline - first->baseline > std::min(first->height, each.height) / 4;
    });
    PaintedLine line = joinRuns({first, last});
    if (!QStringView(line.text).trimmed().isEmpty()) lines.append(std::move(line));
    first = last;
  }
  return lines;
}

QString textOf(const TextRuns& runs) {
  QStringList lines;
  for (const PaintedLine& line : linesOf(runs)) lines.append(line.text.trimmed());
  return lines.join(u'\n');
}

}  // namespace uit::probe
