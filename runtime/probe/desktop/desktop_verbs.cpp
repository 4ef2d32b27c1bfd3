// The sentences about the tray, opened URLs and files that are dropped from outside.
#include <QDir>
#include <QDropEvent>
#include <QMimeData>

#include "runtime/probe/core/file_choice.h"
#include "runtime/probe/core/input.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/toolkit.h"
#include "runtime/probe/core/windows.h"
#include "runtime/probe/desktop/desktop.h"
#include "runtime/probe/verbs/verbs.h"

namespace uit::probe {
namespace {

ElementPtr theTrayIcon(Finder& /*finder*/) {
  const QObjectList icons = showingTrayIcons();
  if (icons.size() > 1)
    throw Failure(Reason::Ambiguous, "the app has " + std::to_string(icons.size()) + " icons in the tray");
  for (Toolkit* toolkit : toolkits()) {
    if (ElementPtr icon = icons.isEmpty() ? nullptr : toolkit->adaptTrayIcon(icons.first())) return icon;
  }
  throw Failure(Reason::NotFound, "the app shows no icon in the tray");
}

Task<> actOnTrayIcon(Request& request, void (*act)(const ElementPtr&)) {
  co_await input().awaitTurn();
  const ElementPtr icon = co_await request.waitFor(theTrayIcon);
  co_await windows().closePopups();
  request.begin();
  co_await deliver(act, icon);
}

Task<> clickTrayIcon(Request& request) { return actOnTrayIcon(request, direct::click); }
Task<> doubleClickTrayIcon(Request& request) { return actOnTrayIcon(request, direct::doubleClick); }

Task<> chooseFromTrayMenu(Request& request) {
  co_await input().awaitTurn();
  const ElementPtr icon = co_await request.waitFor(theTrayIcon);
  co_await windows().closePopups();
  co_await deliver(direct::openContextMenu, icon);
  // The click may show a window, which would close a menu that was open by then.
  co_await loop().settle();
  co_await windows().activate();
  if (icon->exists() && !windows().topPopup()) co_await deliver(direct::openMenu, icon);
  co_await loop().settle();
  co_await chooseInOpenMenu(request);
}

Value notificationContains(Request& request, Finder& /*finder*/) {
  const QString wanted = request.text("text");
  const std::optional<Notification> shown = latestNotification();
  if (!shown) throw Failure::mismatch("the app has shown no notification", inQuotes(wanted), "no notification");
  const QString seen = shown->title + u'\n' + shown->message;
  if (asRead(seen).contains(asRead(wanted))) return {};
  throw Failure::mismatch("the notification does not contain " + inQuotes(wanted), inQuotes(wanted), inQuotes(seen));
}

Value hasOpened(Request& request, Finder& /*finder*/) {
  const QString address = request.text("address");
  QStringList seen;
  for (const QUrl& url : openedUrls()) {
    const bool isThatFile = url.isLocalFile() && QDir::cleanPath(url.toLocalFile()) == pathInScratch(address);
    if (isThatFile || url.toString() == address || url == QUrl(address)) return {};
    seen.prepend(url.toString());
  }
  throw Failure::mismatch("the app has not opened " + inQuotes(address), inQuotes(address),
                          seen.isEmpty() ? "nothing opened" : someOf(seen));
}

// Files on their way in from a file manager.
struct IncomingFiles {
  template <class Event>
  bool send(bool startsAccepted) {
    if (!window) return false;
    Event event(window->mapFromGlobal(position), Qt::CopyAction | Qt::MoveAction | Qt::LinkAction, &files,
                Qt::LeftButton, Qt::NoModifier);
    event.setAccepted(startsAccepted);
    sendSpontaneous(window, event);
    return event.isAccepted();
  }

  void offer() {
    // As in Qt, a move starts with the answer to the event before it.
    isWanted = send<QDragMoveEvent>(send<QDragEnterEvent>(false));
    QDragLeaveEvent leaving;
    if (!isWanted && window) sendSpontaneous(window, leaving);
  }

  void drop() { send<QDropEvent>(false); }

  QPointer<QWindow> window = input().window();
  QPoint position = input().position();
  QMimeData files;
  bool isWanted = false;
};

Task<> dropFiles(Request& request) {
  constexpr Needs dropZone{.final = false, .pointing = Pointing::Mouse};
  constexpr milliseconds betweenOffers{100};
  QList<QUrl> urls;
  for (const QString& path : filesOf(request.texts(request.has("paths") ? "paths" : "path"))) {
    if (!QFileInfo::exists(path)) throw Failure(Reason::NotFound, "there is no file " + inQuotes(path));
    urls.append(QUrl::fromLocalFile(path));
  }
  for (;;) {
    const ElementPtr zone = co_await request.reach(request.target(), dropZone);
    // Shared with the calls, since the drop may open a dialog and outlive the step.
    const auto incoming = std::make_shared<IncomingFiles>();
    incoming->files.setUrls(urls);
    co_await deliver(&IncomingFiles::offer, incoming);
    if (incoming->isWanted) {
      request.begin();
      co_return co_await deliver(&IncomingFiles::drop, incoming);
    }
    if (now() >= request.deadline()) throwNotActionable(*zone, "does not take this drop");
    co_await loop().pause(betweenOffers);
  }
}

}  // namespace

void addDesktopVerbs(Verbs& verbs) {
  verbs.insert({{"clickTrayIcon", clickTrayIcon},
                {"doubleClickTrayIcon", doubleClickTrayIcon},
                {"chooseFromTrayMenu", chooseFromTrayMenu},
                {"notificationContains", notificationContains},
                {"hasOpened", hasOpened},
                {"dropFile", dropFiles},
                {"dropFiles", dropFiles}});
}

}  // namespace uit::probe
