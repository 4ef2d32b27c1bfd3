#include "runtime/probe/core/screen_picture.h"

#include <QPainter>
#include <QScreen>
#include <algorithm>

#include "runtime/probe/core/notices.h"
#include "runtime/probe/core/request.h"
#include "runtime/probe/core/window_system.h"
#include "runtime/probe/core/windows.h"
#include "runtime/wire/picture_changes.h"

namespace uit::probe {
namespace {

// Painting anew would cost more than many an act, and the app could tell that it is being watched. Only the offscreen
// platform gives a window's own pixels whatever covers it.
QImage paintedImageOf(const Element& root) {
  QWindow* window = root.window();
  if (isOffscreen() && window && window->handle() && window->geometry() == root.rect()) {
    QImage painted = root.backingImage();
    if (painted.isNull()) painted = window->screen()->grabWindow(window->winId()).toImage();
    if (painted.size() == window->size()) return painted;
  }
  return root.image();
}

// Paints on the canvas if there is anything to put together.
QImage composed(const Screen& screen, QImage (*imageOf)(const Element&), QImage& canvas) {
  const QRect area = areaOfPicture(screen);
  const Elements roots = rootsInPaintingOrder(screen);
  if (area.isEmpty()) return {};
  if (roots.size() == 1) {
    QImage only = imageOf(*roots.front());
    if (only.size() == area.size() && only.format() == QImage::Format_RGB32 && only.devicePixelRatio() == 1)
      return only;
  }
  if (canvas.size() != area.size()) canvas = QImage(area.size(), QImage::Format_RGB32);
  canvas.fill(QColor(90, 94, 100));
  QPainter painter(&canvas);
  painter.translate(-area.topLeft());
  for (const ElementPtr& root : roots) {
    painter.drawRect(root->rect().adjusted(-1, -1, 0, 0));
    painter.drawImage(root->rect(), imageOf(*root));
  }
  painter.end();
  return canvas;
}

std::span<const wire::Pixel> pixelsOf(const QImage& picture) {
  return {reinterpret_cast<const wire::Pixel*>(picture.constBits()), picture.sizeInBytes() / sizeof(wire::Pixel)};
}

// Fresh memory for each picture would cost more than comparing it.
struct KeptPictures {
  QImage canvas;
  // Null until a picture has been sent.
  QImage lastSent;
};

// Never destroyed, like all that the probe keeps.
KeptPictures& keptPictures() {
  static auto* pictures = new KeptPictures;
  return *pictures;
}

void sendStepPicture(bool isOfStart) try {
  const Screen screen;
  const QImage picture = composed(screen, paintedImageOf, keptPictures().canvas);
  if (picture.isNull()) return;
  QImage& last = keptPictures().lastSent;
  const std::span<const wire::Pixel> before = last.size() == picture.size() ? pixelsOf(last) : pixelsOf(last).first(0);
  wire::StepPicture notice{.width = picture.width(),
                           .height = picture.height(),
                           .change = {wire::encodeChange(before, pixelsOf(picture), picture.width())},
                           .isOfStart = isOfStart};
  // In base 64, noise on a huge screen would be past the limit of a message.
  if (notice.change.content.size() > wire::messageLimit / 2) return;
  const QRect area = areaOfPicture(screen);
  if (const QRect target = areaOfLastFound().value_or(QRect()) & area; !target.isEmpty())
    notice.target = {target.x() - area.x(), target.y() - area.y(), target.width(), target.height()};
  if (before.empty()) {
    last = picture.copy();
  } else {
    wire::applyChange(notice.change.content, {reinterpret_cast<wire::Pixel*>(last.bits()), before.size()},
                      last.width());
  }
  sendNotice(notice);
} catch (const Failure&) {
  // A window went away meanwhile. A picture is never worth a step's failure.
}

}  // namespace

QRect areaOfPicture(const Screen& screen) {
  QRect area;
  for (const ElementPtr& root : screen.roots()) area |= root->rect();
  area.setSize(area.size().boundedTo({wire::longestPictureSide, wire::longestPictureSide}));
  return area;
}

Elements rootsInPaintingOrder(const Screen& screen) {
  Elements roots = screen.roots();
  std::ranges::stable_sort(roots, {}, [](const ElementPtr& root) {
    return std::tuple(root->layer < 0, root->layer,
                      root->window() == windows().active() && !root->is(Role::MainWindow));
  });
  return roots;
}

QImage pictureOf(const Screen& screen) {
  QImage canvas;
  return composed(
      screen, [](const Element& root) { return root.image(); }, canvas);
}

std::optional<QRect> areaOfLastFound() {
  try {
    const ElementPtr element = lastFound();
    if (!element || !element->exists() || !element->window() || !element->window()->isVisible()) return std::nullopt;
    for (const Element* each = element.get(); each; each = each->parent.get()) {
      if (!each->showsInParent()) return std::nullopt;
    }
    return element->rect();
  } catch (const Failure&) {
    return std::nullopt;
  }
}

void sendPictureOfStartOnce() {
  static bool wasTried = false;
  if (!std::exchange(wasTried, true)) sendStepPicture(true);
}

void forgetLastPicture() { keptPictures().lastSent = QImage(); }

void sendPictureOfAct() { sendStepPicture(false); }

}  // namespace uit::probe
