#include "runtime/probe/display/display.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QFontInfo>
#include <QGuiApplication>
#include <QMimeData>

#include "common/system/conventions.h"
#include "runtime/probe/core/toolkit.h"
#include "runtime/probe/core/verb_table.h"
#include "runtime/probe/core/window_system.h"
#include "runtime/probe/core/windows.h"
#include "runtime/probe/display/animation_skipping.h"
#include "runtime/probe/platform/private_classes.h"
#include "runtime/probe/platform/x11_keys.h"
#include "runtime/wire/variables.h"

namespace uit::probe {
namespace {

struct Fonts {
  // Before the app has chosen one.
  QFont initial;
  // Empty once it is known to be installed.
  QString unchecked;
};

Fonts& fonts() {
  static auto* const only = new Fonts;
  return *only;
}

void pinFont() {
  fonts() = {QGuiApplication::font(), qEnvironmentVariable(wire::fontVariable)};
  if (fonts().unchecked.isEmpty()) return;
  fonts().initial.setFamilies({fonts().unchecked});
  QGuiApplication::setFont(fonts().initial);
}

// On a desktop, an empty clipboard has data with no formats, where offscreen it has a null pointer.
void fillEmptyClipboard() {
  QClipboard* clipboard = QGuiApplication::clipboard();
  if (clipboard->mimeData()) return;
  const QSignalBlocker silent(clipboard);
  clipboard->setMimeData(new QMimeData);
}

// Offscreen, a popup takes the focus as it shows, until Windows::activate gives that back. A combo would close at
// the loss.
class PopupFocusFilter : public QObject {
 public:
  PopupFocusFilter() : QObject(qApp) { qApp->installEventFilter(this); }

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override {
    if ((event->type() != QEvent::FocusOut && event->type() != QEvent::FocusIn) || !receiver->isWindowType())
      return false;
    const QWindow* focused = QGuiApplication::focusWindow();
    return event->type() == QEvent::FocusOut &&
           (isQuickPopupWindow(*receiver) || (focused && isQuickPopupWindow(*focused)));
  }
};

// Windows' own style of wizard draws into the title bar. Offscreen its buttons end up outside the window, and anywhere
// its Back button has no text. So a wizard gets a plain style.
class WizardStyleFilter : public QObject {
 public:
  WizardStyleFilter() : QObject(qApp) { qApp->installEventFilter(this); }

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override {
    if (event->type() != QEvent::Polish || !receiver->inherits("QWizard")) return false;
    // A wizard whose style has never been set turns to that one as it shows.
    enum { ModernStyle = 1, AeroStyle = 3 };
    const int style = receiver->property("wizardStyle").toInt();
    receiver->setProperty("wizardStyle", style == AeroStyle ? ModernStyle : style);
    return false;
  }
};

wire::DisplayNeeds displayNeeds(Request& /*request*/, Finder& /*finder*/,
                                const wire::DescribeDisplayNeeds& /*message*/) {
  expectDisplayAsAsked();
  const auto hasUndrawnPart = [](QWindow* window) { return !undrawnPartOf(window).isEmpty(); };
  return {.defaultFont = QFontInfo(fonts().initial).family().toStdString(),
          .lacksOpenGl = std::ranges::any_of(windows().showing(), hasUndrawnPart)};
}

}  // namespace

void prepareDisplay() {
  pinFont();
  if (qEnvironmentVariableIsSet(wire::skipAnimationsVariable)) skipAnimations();
  if (onWindows) new WizardStyleFilter;
  if (!isOffscreen()) return;
  if (!onWindows) useStandardKeysOfX11();
  fillEmptyClipboard();
  QObject::connect(QGuiApplication::clipboard(), &QClipboard::changed, fillEmptyClipboard);
  QObject::connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, fillEmptyClipboard);
  new PopupFocusFilter;
}

void expectDisplayAsAsked() {
  expectAnimationsSkippable();
  QString& family = fonts().unchecked;
  if (!family.isEmpty() && !QFontDatabase::hasFamily(family)) {
    throw Failure(Reason::BadInput, "the font " + spellText(family.toStdString()) + " is not installed",
                  {"install it, or change `font` under [app] in uit.toml; `fc-list : family` lists the fonts"});
  }
  family.clear();
}

void answerDisplayMessages() { answerWith<displayNeeds>(); }

QRegion undrawnPartOf(QWindow* window) {
  QRegion undrawn;
  for (Toolkit* toolkit : toolkits()) undrawn += toolkit->undrawnPartOf(window);
  for (const QWindow* inner : QGuiApplication::allWindows()) {
    const bool showsInIt =
        inner->isVisible() && (inner == window || window->isAncestorOf(inner, QWindow::ExcludeTransients));
    if (showsInIt && isOffscreen() && inner->inherits("QOpenGLWindow"))
      undrawn += QRect(inner->mapToGlobal(QPoint()), inner->size());
  }
  return undrawn;
}

}  // namespace uit::probe
