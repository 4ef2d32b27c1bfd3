// The messages about the app as a whole; wire/messages.h describes them.
#include <QGuiApplication>
#include <QPainter>
#include <QTimer>
#include <algorithm>

#include "runtime/probe/core/demo.h"
#include "runtime/probe/core/direct_acts.h"
#include "runtime/probe/core/files.h"
#include "runtime/probe/core/input.h"
#include "runtime/probe/core/naming.h"
#include "runtime/probe/core/notices.h"
#include "runtime/probe/core/screen_picture.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/translations.h"
#include "runtime/probe/core/web_pages.h"
#include "runtime/probe/core/windows.h"
#include "runtime/probe/verbs/verbs.h"

namespace uit::probe {
namespace {

Task<> settleApp(Request& /*request*/, const wire::Settle& /*message*/) { co_return; }

wire::Done takeScratchFolder(Request& /*request*/, Finder& /*finder*/, const wire::SetScratchFolder& message) {
  setScratchFolder(toQt(message.folder));
  return {};
}

wire::Done forgetPicture(Request& /*request*/, Finder& /*finder*/, const wire::ForgetLastPicture& /*message*/) {
  forgetLastPicture();
  return {};
}

Task<> awaitChange(Request& request, const wire::AwaitChange& /*message*/) {
  if (!loop().changedSinceLook()) co_await loop().change(request.deadline());
  loop().markLook();
}

wire::Bytes screenshot(Request& /*request*/, Finder& finder, const wire::TakeScreenshot& message) {
  QImage picture = pictureOf(finder.screen);
  if (picture.isNull()) throw Failure(Reason::NotFound, "the app shows no window");
  QPainter painter(&picture);
  painter.translate(-areaOfPicture(finder.screen).topLeft());
  if (const std::optional<QRect> target = areaOfLastFound(); target && message.marksLastTarget) {
    painter.setPen(QPen(QColor(230, 30, 90), 2));
    painter.drawRect(target->adjusted(-1, -1, 1, 1));
  }
  demo().draw(painter);
  painter.end();
  return toPng(picture);
}

Task<wire::Done> learnTexts(Request& /*request*/, const wire::LearnSourceTexts& message) {
  for (const wire::Bytes& file : message.files) learnSourceTexts(QByteArray::fromStdString(file.content));
  // A driver that attaches has missed the first notice.
  if (hasTranslatedAnything()) sendNotice(wire::TranslatedNotice{});
  co_return wire::Done();
}

Task<std::string> screenTree(Request& request, const wire::DescribeScreen& /*message*/) {
  const auto isUp = [](const QWindow* window) { return window->isExposed() && window->type() != Qt::SplashScreen; };
  // Half the time, so that an app with no window at all is not taken to hang.
  const Clock::time_point patience = now() + (request.deadline() - now()) / 2;
  while (std::ranges::none_of(windows().showing(), isUp) && now() < patience) co_await loop().change(patience);
  co_await loop().settle();
  Screen().late();
  co_await readWebPages();
  co_return printTree();
}

std::vector<std::string> verbNames(Request& /*request*/, Finder& /*finder*/, const wire::ListVerbs& /*message*/) {
  std::vector<std::string> names;
  for (const auto& [name, handler] : verbs()) names.push_back(name);
  return names;
}

const QWindow* mainWindowOnScreen() {
  const Screen screen;
  const auto isMain = [](const ElementPtr& root) { return root->is(Role::MainWindow); };
  const auto main = std::ranges::find_if(screen.roots(), isMain);
  return main == screen.roots().end() ? nullptr : (*main)->window();
}

// One window a pass. Popups and modal dialogs go first, so that each modal loop has ended before the window under it is
// asked. The main window comes next, since it saves which of the others are open.
void closeNextWindow(int mostWindows) {
  QList<QWindow*> showing = windows().showing();
  if (showing.isEmpty() || mostWindows == 0) return QCoreApplication::quit();
  std::ranges::stable_sort(showing, {}, [main = mainWindowOnScreen()](const QWindow* window) {
    return std::pair(windows().layerOf(window), window == main);
  });
  const QPointer<QWindow> window = showing.last();
  window->close();
  // A window that stays has refused, or is asking a question.
  if (window && window->isVisible()) return;
  QTimer::singleShot(0, qApp, [=] { closeNextWindow(mostWindows - 1); });
}

Task<wire::Done> quitApp(Request& /*request*/, const wire::Quit& /*message*/) {
  QTimer::singleShot(0, qApp, [] { closeNextWindow(100); });
  co_return wire::Done();
}

ElementPtr topTransient() {
  const Screen screen;
  ElementPtr top;
  for (const ElementPtr& element : screen.all()) {
    const bool isTransient = element->is(Role::Popup) || element->is(Role::Dialog);
    // An app's only window may be a modal dialog.
    if (isTransient && element->layer > 0 && !element->is(Role::MainWindow) && (!top || element->layer >= top->layer))
      top = element;
  }
  return top;
}

Task<> resetApp(Request& request, const wire::Reset& /*message*/) {
  co_await input().releaseAll();
  while (const ElementPtr top = topTransient()) {
    if (now() >= request.deadline()) throwNotActionable(*top, "does not close");
    co_await deliver(direct::close, top);
    co_await loop().settle();
    const ElementPtr next = topTransient();
    if (next && next->identity() == top->identity()) co_await loop().change(request.deadline());
  }
  co_await input().leave();
  noteFound(nullptr);
}

}  // namespace

void answerAppMessages() {
  answerWith<settleApp>();
  answerWith<forgetPicture>();
  answerWith<takeScratchFolder>();
  answerWith<awaitChange>();
  answerWith<screenshot>();
  answerWith<screenTree>();
  answerWith<learnTexts>();
  answerWith<verbNames>();
  answerWith<quitApp>();
  answerWith<resetApp>();
}

}  // namespace uit::probe
