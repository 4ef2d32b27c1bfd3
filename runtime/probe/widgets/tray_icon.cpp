// The app's icon in the tray. It is in no window, so no target finds it.
#include <QGuiApplication>
#include <QMenu>
#include <QScreen>
#include <QSystemTrayIcon>

#include "runtime/probe/widgets/tray_icon.h"

#include "runtime/probe/core/capabilities.h"

namespace uit::probe::widgets {
namespace {

class TrayIcon : public Element,
                 public TakesClicks,
                 public TakesDoubleClicks,
                 public TakesRightClicks,
                 public OpensMenu {
 public:
  explicit TrayIcon(QSystemTrayIcon* icon) : Element(icon, Role::Element) {}

  std::optional<bool> state(State /*state*/) const override { return std::nullopt; }
  QWindow* window() const override { return nullptr; }
  QRect rect() const override { return {}; }
  QRect area(Aim /*aim*/) const override { return {}; }
  Hit hitAt(QPoint /*point*/) const override { return {}; }

  void click() override { Q_EMIT icon()->activated(QSystemTrayIcon::Trigger); }
  void doubleClick() override {
    click();
    if (exists()) Q_EMIT icon()->activated(QSystemTrayIcon::DoubleClick);
  }
  // An app may have no menu here, and open one itself when it hears of the click.
  void openContextMenu() override { Q_EMIT icon()->activated(QSystemTrayIcon::Context); }
  void openMenu() override {
    if (QMenu* menu = icon()->contextMenu()) menu->popup(QGuiApplication::primaryScreen()->geometry().topRight());
  }

 private:
  QSystemTrayIcon* icon() const { return static_cast<QSystemTrayIcon*>(object()); }
};

}  // namespace

ElementPtr elementOfTrayIcon(QObject* object) {
  auto* icon = qobject_cast<QSystemTrayIcon*>(object);
  return icon ? std::make_shared<TrayIcon>(icon) : nullptr;
}

}  // namespace uit::probe::widgets
