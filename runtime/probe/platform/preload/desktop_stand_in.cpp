// Stands in for the functions by which an app reaches the tray, and the programs that open URLs.
#include "runtime/probe/platform/preload/desktop_hooks.h"
#include "runtime/probe/platform/preload/qt_stand_ins.h"

#define UIT_TRAY_AVAILABLE \
  UIT_QT_SYMBOL("_ZN15QSystemTrayIcon21isSystemTrayAvailableEv", "?isSystemTrayAvailable@QSystemTrayIcon@@SA_NXZ")
#define UIT_TRAY_HAS_MESSAGES \
  UIT_QT_SYMBOL("_ZN15QSystemTrayIcon16supportsMessagesEv", "?supportsMessages@QSystemTrayIcon@@SA_NXZ")
#define UIT_TRAY_MESSAGE                                                             \
  UIT_QT_SYMBOL("_ZN15QSystemTrayIcon11showMessageERK7QStringS2_NS_11MessageIconEi", \
                "?showMessage@QSystemTrayIcon@@QEAAXAEBVQString@@0W4MessageIcon@1@H@Z")
#define UIT_TRAY_MESSAGE_WITH_ICON                                          \
  UIT_QT_SYMBOL("_ZN15QSystemTrayIcon11showMessageERK7QStringS2_RK5QIconi", \
                "?showMessage@QSystemTrayIcon@@QEAAXAEBVQString@@0AEBVQIcon@@H@Z")
// A constructor has one symbol for an object of the class itself, and one for the base of a subclass.
#define UIT_TRAY_MAKE(variant) \
  UIT_QT_SYMBOL("_ZN15QSystemTrayIcon" variant "EP7QObject", "??0QSystemTrayIcon@@QEAA@PEAVQObject@@@Z")
#define UIT_TRAY_MAKE_WITH_ICON(variant)                             \
  UIT_QT_SYMBOL("_ZN15QSystemTrayIcon" variant "ERK5QIconP7QObject", \
                "??0QSystemTrayIcon@@QEAA@AEBVQIcon@@PEAVQObject@@@Z")
#define UIT_OPEN_URL \
  UIT_QT_SYMBOL("_ZN16QDesktopServices7openUrlERK4QUrl", "?openUrl@QDesktopServices@@SA_NAEBVQUrl@@@Z")
#define UIT_SET_URL_HANDLER                                                    \
  UIT_QT_SYMBOL("_ZN16QDesktopServices13setUrlHandlerERK7QStringP7QObjectPKc", \
                "?setUrlHandler@QDesktopServices@@SAXAEBVQString@@PEAVQObject@@PEBD@Z")
#define UIT_UNSET_URL_HANDLER                                        \
  UIT_QT_SYMBOL("_ZN16QDesktopServices15unsetUrlHandlerERK7QString", \
                "?unsetUrlHandler@QDesktopServices@@SAXAEBVQString@@@Z")

namespace {

const UitDesktopHooks* desktop = nullptr;

bool hasTray() { return desktop && desktop->hasTray; }

// With MSVC and on 32-bit Arm, a constructor gives its object back.
template <class... Arguments>
void* makeTrayIcon(const char* symbol, void* icon, Arguments... arguments) {
  qtsOwn<void(void*, Arguments...)>(symbol)(icon, arguments...);
  if (desktop) desktop->noteTrayIcon(icon);
  return icon;
}

template <class Icon>
void showTrayMessage(const char* symbol, void* tray, const void* title, const void* message, Icon icon, int time) {
  if (hasTray()) return desktop->showMessage(tray, title, message);
  qtsOwn<void(void*, const void*, const void*, Icon, int)>(symbol)(tray, title, message, icon, time);
}

}  // namespace

UIT_STAND_IN(UIT_TRAY_AVAILABLE, trayIsAvailable, bool());
UIT_STAND_IN(UIT_TRAY_HAS_MESSAGES, trayHasMessages, bool());
UIT_STAND_IN(UIT_TRAY_MESSAGE, trayMessage, void(void*, const void*, const void*, int, int));
UIT_STAND_IN(UIT_TRAY_MESSAGE_WITH_ICON, trayMessageWithIcon, void(void*, const void*, const void*, const void*, int));
UIT_STAND_IN(UIT_TRAY_MAKE("C1"), makeTray, void*(void*, void*));
UIT_STAND_IN(UIT_TRAY_MAKE("C2"), makeTrayBase, void*(void*, void*));
UIT_STAND_IN(UIT_TRAY_MAKE_WITH_ICON("C1"), makeTrayWithIcon, void*(void*, const void*, void*));
UIT_STAND_IN(UIT_TRAY_MAKE_WITH_ICON("C2"), makeTrayBaseWithIcon, void*(void*, const void*, void*));
UIT_STAND_IN(UIT_OPEN_URL, openUrl, bool(const void*));
UIT_STAND_IN(UIT_SET_URL_HANDLER, setUrlHandler, void(const void*, void*, const char*));
UIT_STAND_IN(UIT_UNSET_URL_HANDLER, unsetUrlHandler, void(const void*));

void uitSetDesktopHooks(const UitDesktopHooks* hooks) { desktop = hooks; }

bool trayIsAvailable() { return hasTray() || qtsOwn<bool()>(UIT_TRAY_AVAILABLE)(); }
bool trayHasMessages() { return hasTray() || qtsOwn<bool()>(UIT_TRAY_HAS_MESSAGES)(); }

void trayMessage(void* tray, const void* title, const void* message, int icon, int time) {
  showTrayMessage(UIT_TRAY_MESSAGE, tray, title, message, icon, time);
}

void trayMessageWithIcon(void* tray, const void* title, const void* message, const void* icon, int time) {
  showTrayMessage(UIT_TRAY_MESSAGE_WITH_ICON, tray, title, message, icon, time);
}

void* makeTray(void* tray, void* parent) { return makeTrayIcon(UIT_TRAY_MAKE("C1"), tray, parent); }
void* makeTrayBase(void* tray, void* parent) { return makeTrayIcon(UIT_TRAY_MAKE("C2"), tray, parent); }

void* makeTrayWithIcon(void* tray, const void* icon, void* parent) {
  return makeTrayIcon(UIT_TRAY_MAKE_WITH_ICON("C1"), tray, icon, parent);
}

void* makeTrayBaseWithIcon(void* tray, const void* icon, void* parent) {
  return makeTrayIcon(UIT_TRAY_MAKE_WITH_ICON("C2"), tray, icon, parent);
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
