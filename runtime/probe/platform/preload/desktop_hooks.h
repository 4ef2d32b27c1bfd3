// What the preloaded library and the probe agree on about the tray and URLs. With no hooks set, the library changes
// nothing. A text is a QString, and a URL a QUrl.
#pragma once

#include "runtime/probe/platform/preload/exported.h"

struct UitDesktopHooks {
  bool hasTray;
  void (*noteTrayIcon)(void* icon);
  // Called in place of Qt's own function if there is a tray.
  void (*showMessage)(void* icon, const void* title, const void* message);
  // The receiver is null when the app takes its handler away.
  void (*noteUrlHandler)(const void* scheme, void* receiver);
  // `qtsOwn` is there to call the app's handler.
  bool (*openUrl)(const void* url, bool (*qtsOwn)(const void* url));
};

UIT_PRELOAD_EXPORT void uitSetDesktopHooks(const UitDesktopHooks* hooks);
