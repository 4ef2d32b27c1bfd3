// The desktop around the app: its tray, and the programs that open URLs. It only takes notes.
#pragma once

#include <QObject>
#include <QUrl>
#include <optional>

#include "runtime/probe/core/verb_table.h"

namespace uit::probe {

struct Notification {
  QString title;
  QString message;
};

// Before the app's own code runs, as that may ask for a tray or a touch screen at once.
void setUpDesktop();

// These throw a CAPABILITY_GAP if the probe cannot know.
QObjectList showingTrayIcons();
std::optional<Notification> latestNotification();
QList<QUrl> openedUrls();

void addDesktopVerbs(Verbs& verbs);

}  // namespace uit::probe
