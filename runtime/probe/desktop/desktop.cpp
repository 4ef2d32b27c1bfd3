#include "runtime/probe/desktop/desktop.h"

#include <QHash>
#include <QPointer>
#include <QScopedValueRollback>
#include <mutex>

#include "common/model/desktop_variables.h"
#include "runtime/probe/core/input.h"
#include "runtime/probe/platform/preload/desktop_hooks.h"
#include "runtime/probe/platform/this_app.h"

namespace uit::probe {
namespace {

struct DesktopNotes {
  bool isHooked = false;
  bool hasTray = false;
  // Any thread may open a URL.
  std::mutex mutex;
  QList<QPointer<QObject>> trayIcons;
  std::optional<Notification> notification;
  QHash<QString, QPointer<QObject>> urlHandlers;
  QList<QUrl> opened;
};

DesktopNotes& desktopNotes() {
  // Never destroyed: the app may open a URL as it exits.
  static auto* const notes = new DesktopNotes;
  return *notes;
}

const QString& qStringAt(const void* text) { return *static_cast<const QString*>(text); }
bool showsInTray(const QObject* icon) { return icon && icon->property("visible").toBool(); }

void noteTrayIcon(void* made) {
  const std::lock_guard lock(desktopNotes().mutex);
  auto* icon = static_cast<QObject*>(made);
  desktopNotes().trayIcons.removeIf([&](const QPointer<QObject>& known) { return !known || known == icon; });
  desktopNotes().trayIcons.append(icon);
}

void noteMessage(void* icon, const void* title, const void* message) {
  const std::lock_guard lock(desktopNotes().mutex);
  if (showsInTray(static_cast<QObject*>(icon))) desktopNotes().notification = {qStringAt(title), qStringAt(message)};
}

void noteUrlHandler(const void* scheme, void* receiver) {
  const std::lock_guard lock(desktopNotes().mutex);
  desktopNotes().urlHandlers[qStringAt(scheme).toLower()] = static_cast<QObject*>(receiver);
}

// As in Qt, the app's own handler comes first, and may pass the URL on to the desktop.
bool takeUrl(const void* address, bool (*qtsOwn)(const void*)) {
  thread_local bool isInHandler = false;
  const QUrl& url = *static_cast<const QUrl*>(address);
  std::unique_lock lock(desktopNotes().mutex);
  if (isInHandler || !desktopNotes().urlHandlers.value(url.scheme())) {
    if (url.isValid()) desktopNotes().opened.append(url);
    return url.isValid();
  }
  lock.unlock();
  const QScopedValueRollback handling(isInHandler, true);
  return qtsOwn(address);
}

std::unique_lock<std::mutex> lockNotes(bool needsTray) {
  if (needsTray && !desktopNotes().hasTray)
    throw Failure(Reason::CapabilityGap, "the app has no tray", {"set `tray = true` under [app] in uit.toml"});
  if (!desktopNotes().isHooked) {
    throw Failure(Reason::CapabilityGap, "the app has not loaded uit's stand-in for the desktop",
                  {"a launcher must keep LD_PRELOAD"});
  }
  return std::unique_lock(desktopNotes().mutex);
}

}  // namespace

void setUpDesktop() {
  if (qEnvironmentVariableIntValue(touchVariable) == 1) input().preferFinger();
  desktopNotes().hasTray = qEnvironmentVariableIntValue(trayVariable) == 1;
  static const UitDesktopHooks hooks{desktopNotes().hasTray, noteTrayIcon, noteMessage, noteUrlHandler, takeUrl};
  auto* setHooks = UIT_PRELOADED(uitSetDesktopHooks);
  if (setHooks) setHooks(&hooks);
  desktopNotes().isHooked = setHooks != nullptr;
}

QObjectList showingTrayIcons() {
  const auto lock = lockNotes(true);
  QObjectList icons;
  std::ranges::copy_if(desktopNotes().trayIcons, std::back_inserter(icons), showsInTray);
  return icons;
}

std::optional<Notification> latestNotification() {
  const auto lock = lockNotes(true);
  return desktopNotes().notification;
}

QList<QUrl> openedUrls() {
  const auto lock = lockNotes(false);
  return desktopNotes().opened;
}

}  // namespace uit::probe
