// Stands in for the functions by which an app reaches the tray, and the programs that open URLs.
#include "runtime/probe/platform/preload/desktop_hooks.h"
#include "runtime/probe/platform/preload/qts_own.h"

#define UIT_TRAY_AVAILABLE "_ZN15QSystemTrayIcon21isSystemTrayAvailableEv"
#define UIT_TRAY_HAS_MESSAGES "_ZN15QSystemTrayIcon16supportsMessagesEv"
#define UIT_TRAY_MESSAGE "_ZN15QSystemTrayIcon11showMessageERK7QStringS2_NS_11MessageIconEi"
#define UIT_TRAY_MESSAGE_WITH_ICON "_ZN15QSystemTrayIcon11showMessageERK7QStringS2_RK5QIconi"
// A constructor has one symbol for an object of the class itself, and one for the base of a subclass.
#define UIT_TRAY_MAKE(variant) "_ZN15QSystemTrayIcon" variant "EP7QObject"
#define UIT_TRAY_MAKE_WITH_ICON(variant) "_ZN15QSystemTrayIcon" variant "ERK5QIconP7QObject"
#define UIT_OPEN_URL "_ZN16QDesktopServices7openUrlERK4QUrl"
#define UIT_SET_URL_HANDLER "_ZN16QDesktopServices13setUrlHandlerERK7QStringP7QObjectPKc"
#define UIT_UNSET_URL_HANDLER "_ZN16QDesktopServices15unsetUrlHandlerERK7QString"

namespace {

const UitDesktopHooks* desktop = nullptr;

bool hasTray() { return desktop && desktop->hasTray; }

template <class... Arguments>
void makeTrayIcon(const char* symbol, void* icon, Arguments... arguments) {
  qtsOwn<void(void*, Arguments...)>(symbol)(icon, arguments...);
  if (desktop) desktop->noteTrayIcon(icon);
}

template <class Icon>
void showTrayMessage(const char* symbol, void* tray, const void* title, const void* message, Icon icon, int time) {
  if (hasTray()) return desktop->showMessage(tray, title, message);
  qtsOwn<void(void*, const void*, const void*, Icon, int)>(symbol)(tray, title, message, icon, time);
}

}  // namespace

bool trayIsAvailable() __asm__(UIT_TRAY_AVAILABLE);
bool trayHasMessages() __asm__(UIT_TRAY_HAS_MESSAGES);
void trayMessage(void* tray, const void* title, const void* message, int icon, int time) __asm__(UIT_TRAY_MESSAGE);
void trayMessageWithIcon(void* tray, const void* title, const void* message, const void* icon,
                         int time) __asm__(UIT_TRAY_MESSAGE_WITH_ICON);
void makeTray(void* tray, void* parent) __asm__(UIT_TRAY_MAKE("C1"));
void makeTrayBase(void* tray, void* parent) __asm__(UIT_TRAY_MAKE("C2"));
void makeTrayWithIcon(void* tray, const void* icon, void* parent) __asm__(UIT_TRAY_MAKE_WITH_ICON("C1"));
void makeTrayBaseWithIcon(void* tray, const void* icon, void* parent) __asm__(UIT_TRAY_MAKE_WITH_ICON("C2"));
bool openUrl(const void* url) __asm__(UIT_OPEN_URL);
void setUrlHandler(const void* scheme, void* receiver, const char* method) __asm__(UIT_SET_URL_HANDLER);
void unsetUrlHandler(const void* scheme) __asm__(UIT_UNSET_URL_HANDLER);

void uitSetDesktopHooks(const UitDesktopHooks* hooks) { desktop = hooks; }

bool trayIsAvailable() { return hasTray() || qtsOwn<bool()>(UIT_TRAY_AVAILABLE)(); }
bool trayHasMessages() { return hasTray() || qtsOwn<bool()>(UIT_TRAY_HAS_MESSAGES)(); }

void trayMessage(void* tray, const void* title, const void* message, int icon, int time) {
  showTrayMessage(UIT_TRAY_MESSAGE, tray, title, message, icon, time);
}

void trayMessageWithIcon(void* tray, const void* title, const void* message, const void* icon, int time) {
  showTrayMessage(UIT_TRAY_MESSAGE_WITH_ICON, tray, title, message, icon, time);
}

void makeTray(void* tray, void* parent) { makeTrayIcon(UIT_TRAY_MAKE("C1"), tray, parent); }
void makeTrayBase(void* tray, void* parent) { makeTrayIcon(UIT_TRAY_MAKE("C2"), tray, parent); }

void makeTrayWithIcon(void* tray, const void* icon, void* parent) {
  makeTrayIcon(UIT_TRAY_MAKE_WITH_ICON("C1"), tray, icon, parent);
}

void makeTrayBaseWithIcon(void* tray, const void* icon, void* parent) {
  makeTrayIcon(UIT_TRAY_MAKE_WITH_ICON("C2"), tray, icon, parent);
}

bool openUrl(const void* url) {
  auto* const own = qtsOwn<bool(const void*)>(UIT_OPEN_URL);
  return desktop ? desktop->openUrl(url, own) : own(url);
}

void setUrlHandler(const void* scheme, void* receiver, const char* method) {
  qtsOwn<void(const void*, void*, const char*)>(UIT_SET_URL_HANDLER)(scheme, receiver, method);
  if (desktop) desktop->noteUrlHandler(scheme, receiver);
}

void unsetUrlHandler(const void* scheme) {
  qtsOwn<void(const void*)>(UIT_UNSET_URL_HANDLER)(scheme);
  if (desktop) desktop->noteUrlHandler(scheme, nullptr);
}
