// The pages for a touch screen, and for what a desktop offers.
#include <QApplication>
#include <QDesktopServices>
#include <QDropEvent>
#include <QFileDialog>
#include <QGestureEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QScroller>
#include <QStyle>
#include <QSystemTrayIcon>

#include "tests/probe/widgets-gallery/gallery.h"

namespace {

class TouchPad : public QWidget {
 public:
  TouchPad() {
    setObjectName("pad");
    setMinimumSize(240, 200);
    setAttribute(Qt::WA_AcceptTouchEvents);
    grabGesture(Qt::PinchGesture);
    grabGesture(Qt::TapAndHoldGesture);
  }

 protected:
  bool event(QEvent* event) override {
    if (event->type() == QEvent::Gesture) reportGesture(static_cast<QGestureEvent&>(*event));
    if (event->type() == QEvent::Enter) report("hovered");
    if (event->type() == QEvent::TouchBegin) report("touch " + QString::number(++touches_));
    return event->type() == QEvent::TouchBegin || QWidget::event(event);
  }

 private:
  static void reportGesture(const QGestureEvent& event) {
    const QGesture* hold = event.gesture(Qt::TapAndHoldGesture);
    if (hold && hold->state() == Qt::GestureFinished) report("held");
    if (const auto* pinch = static_cast<QPinchGesture*>(event.gesture(Qt::PinchGesture))) {
      report(QString("%1 percent, %2 degrees")
                 .arg(qRound(pinch->totalScaleFactor() * 100))
                 .arg(qRound(pinch->totalRotationAngle())));
    }
  }

  int touches_ = 0;
};

QString namesOf(QStringList paths) {
  for (QString& path : paths) path = QFileInfo(path).fileName();
  return paths.join(" and ");
}

class FileZone : public QLabel {
 public:
  FileZone() : QLabel("Inbox") { setAcceptDrops(true); }

 protected:
  void dragEnterEvent(QDragEnterEvent* event) override {
    if (event->mimeData()->urls().value(0).fileName().endsWith(".txt")) event->acceptProposedAction();
  }
  void dropEvent(QDropEvent* event) override {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) paths.append(url.toLocalFile());
    if (paths.size() > 1) QMessageBox::information(this, "Inbox", "Several files");
    report("dropped " + namesOf(paths));
  }
};

class ComposedField : public QLineEdit {
 protected:
  void inputMethodEvent(QInputMethodEvent* event) override {
    QLineEdit::inputMethodEvent(event);
    events_.append(event->commitString().isEmpty() ? "(" + event->preeditString() + ")" : event->commitString());
    report(events_.join(u' '));
  }

 private:
  QStringList events_;
};

class KeysOnlyField : public QLineEdit {
 public:
  QVariant inputMethodQuery(Qt::InputMethodQuery query) const override {
    return query == Qt::ImEnabled ? QVariant(false) : QLineEdit::inputMethodQuery(query);
  }
};

class HelpBrowser : public QObject {
  Q_OBJECT

 public:
  using QObject::QObject;
  Q_INVOKABLE void open(const QUrl& url) {
    report("own " + url.path());
    if (url.path() == u"online") QDesktopServices::openUrl(url);
  }
};

void addTrayIcon(Page& page) {
  auto* icon = new QSystemTrayIcon(qApp->style()->standardIcon(QStyle::SP_DriveNetIcon), page.window);
  auto* menu = new QMenu(page.window);
  menu->addAction("Show", page.window, &QWidget::show);
  menu->addMenu("Status")->addAction("Away", reporting("away"));
  icon->setContextMenu(menu);
  QObject::connect(icon, &QSystemTrayIcon::activated, [](QSystemTrayIcon::ActivationReason reason) {
    report(reason == QSystemTrayIcon::Trigger   ? "icon"
           : reason == QSystemTrayIcon::Context ? "icon's menu"
                                                : "icon twice");
  });
  icon->show();
  Page row = page.row();
  row.add<QLabel>(QSystemTrayIcon::isSystemTrayAvailable() ? "Has a tray" : "Has no tray");
  row.button("To the tray", [window = page.window] { window->hide(); });
  row.button("Sync", [icon] { icon->showMessage("Syncer", "Done: 3 files"); });
  row.button("Warn", [icon] { icon->showMessage("Syncer", "Disk full", icon->icon()); });
  row.button("No icon", [icon] { icon->hide(); });
  row.button("Second icon", [icon] { (new QSystemTrayIcon(icon->icon(), icon))->show(); });
}

}  // namespace

void touchPage(Page& page) {
  Page row = page.row();
  row.add<TouchPad>();
  auto* list = row.add<QListWidget>();
  for (int number = 1; number <= 500; ++number) list->addItem("Row " + QString::number(number));
  list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  QScroller::grabGesture(list->viewport(), QScroller::TouchGesture);
  QObject::connect(QScroller::scroller(list->viewport()), &QScroller::stateChanged, [](QScroller::State state) {
    if (state == QScroller::Dragging) report("dragged");
    if (state == QScroller::Scrolling) report("flicked");
  });
  page.button("Ask", [window = page.window] {
    report(QMessageBox::question(window, "Ask", "Sure?") == QMessageBox::Yes ? "yes" : "no");
  });
  page.button("Off", [] {})->setEnabled(false);
}

void desktopPage(Page& page) {
  addTrayIcon(page);
  QDesktopServices::setUrlHandler("help", new HelpBrowser(page.window), "open");
  Page links = page.row();
  links.button("Site",
               [] { report(QDesktopServices::openUrl({"https://example.org/a b?q=1"}) ? "opened" : "refused"); });
  links.button("Log", [] { QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo("log.txt").absoluteFilePath())); });
  links.button("Index", [] { QDesktopServices::openUrl({"help:index"}); });
  links.button("Online", [] { QDesktopServices::openUrl({"help:online"}); });
  links.add<QLabel>("<a href='mailto:shop@example.org'>Write</a>")->setOpenExternalLinks(true);
  page.add<FileZone>();
  page.button("Attach", [window = page.window] { report(namesOf(QFileDialog::getOpenFileNames(window))); });
  page.button("Attach one", [window = page.window] { report(namesOf({QFileDialog::getOpenFileName(window)})); });
  page.add<ComposedField>()->setPlaceholderText("Word");
  page.add<KeysOnlyField>()->setPlaceholderText("Digits");
}

#include "desktop.moc"
