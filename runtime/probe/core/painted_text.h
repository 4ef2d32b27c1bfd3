// Reads text off the painter: whatever is painted on a TextRecorder leaves its runs of text and their places, and no
// pixels. Text that reaches the painter as a pixmap, a path or glyphs is not seen.
#pragma once

#include <QFont>
#include <QList>
#include <QPaintDevice>
#include <QRectF>
#include <QTransform>
#include <memory>

namespace uit::probe {

// Qt paints a line in pieces, which end at a mnemonic, a change of format or a change of script.
struct TextRun {
  QString text;
  QFont font;
  // The run's own coordinates start at the left end of its baseline.
  QTransform toDevice;
  QRectF box;
  // On the device, less what is clipped away.
  QRectF visible;
  bool rightToLeft = false;
  QObject* drawer = nullptr;

  QRectF rect() const { return toDevice.mapRect(box); }
  // On the device, the place of the characters from `begin` up to `end`.
  QRectF rectOf(qsizetype begin, qsizetype end) const;
  // Enough of it is clipped away for a person to notice.
  bool isClipped() const;
};
using TextRuns = QList<TextRun>;

class TextRecorder : public QPaintDevice {
 public:
  TextRecorder();
  ~TextRecorder() override;

  QPaintEngine* paintEngine() const override { return engine_.get(); }

  TextRuns runs;
  // Goes into the runs that are painted from now on.
  QObject* drawer = nullptr;

 protected:
  int metric(PaintDeviceMetric which) const override;

 private:
  std::unique_ptr<QPaintEngine> engine_;
};

struct TextSpan {
  qsizetype begin = 0;
  qsizetype end = 0;
};

// The runs on one baseline, in reading order. A gap between two of them reads as a space.
struct PaintedLine {
  struct Piece {
    qsizetype start;
    const TextRun* run;
  };

  QString text;
  QList<Piece> pieces;
  // The stretches between wide gaps, such as the names in a bar.
  QList<TextSpan> phrases;

  // Empty if all of the span is clipped away.
  QRectF visibleRectOf(TextSpan span) const;
};

// From the top. Leaves out runs that are wholly clipped, and the second of a run and its shadow. The lines borrow the
// runs.
QList<PaintedLine> linesOf(const TextRuns& runs);
// A line of text for each of those.
QString textOf(const TextRuns& runs);

}  // namespace uit::probe
