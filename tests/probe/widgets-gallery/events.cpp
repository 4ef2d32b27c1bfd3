#include <QAccessibleWidget>
#include <QApplication>
#include <QDrag>
#include <QDropEvent>
#include <QGraphicsItem>
#include <QGraphicsView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QProcess>
#include <QPropertyAnimation>
#include <QShortcut>
#include <QTimer>

#include "tests/probe/widgets-gallery/gallery.h"

namespace {

class Watcher : public QObject {
 public:
  Watcher(QWidget* watched, QEvent::Type type, std::function<void()> seen)
      : QObject(watched), type_(type), seen_(std::move(seen)) {
    watched->installEventFilter(this);
  }
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == type_) seen_();
    return false;
  }

 private:
  QEvent::Type type_;
  std::function<void()> seen_;
};

// Reports each event of the mouse and the keyboard.
class Pad : public QWidget {
  Q_OBJECT

 public:
  Pad() {
    setFocusPolicy(Qt::ClickFocus);
    setMinimumHeight(100);
  }

 protected:
  void mousePressEvent(QMouseEvent* event) override { note("press", event); }
  void mouseReleaseEvent(QMouseEvent* event) override { note("release", event); }
  void mouseDoubleClickEvent(QMouseEvent* event) override { note("double", event); }
  void wheelEvent(QWheelEvent* event) override {
    report("wheel " + QString::number(turned_ += event->angleDelta().y()));
  }
  void keyPressEvent(QKeyEvent* event) override { report("down " + QKeySequence(event->keyCombination()).toString()); }
  void keyReleaseEvent(QKeyEvent* event) override { setProperty("released", QKeySequence(event->key()).toString()); }

 private:
  void note(const QString& kind, const QMouseEvent* event) {
    events_.append(kind + u' ' + QString::number(event->button()));
    setProperty("at", event->position().toPoint());
    report(events_.join(", "));
  }

  QStringList events_;
  int turned_ = 0;
};

class Token : public QLabel {
 public:
  using QLabel::QLabel;

 protected:
  void mousePressEvent(QMouseEvent* /*event*/) override {}
  void mouseMoveEvent(QMouseEvent* /*event*/) override {
    auto* drag = new QDrag(this);
    drag->setMimeData(new QMimeData);
    drag->mimeData()->setText(text());
    report(drag->exec() == Qt::IgnoreAction ? "not dropped" : "dropped");
  }
};

// Five stars that are painted, and known only to screen readers.
class Rating : public QWidget {
  Q_OBJECT

 protected:
  void mousePressEvent(QMouseEvent* event) override {
    report(QString::number(event->position().toPoint().x() / 20 + 1) + " stars");
  }
};

class Star : public QAccessibleInterface {
 public:
  Star(QWidget* rating, int index) : rating_(rating), index_(index) {}

  bool isValid() const override { return true; }
  QObject* object() const override { return nullptr; }
  QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
  QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(rating_); }
  QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
  int childCount() const override { return 0; }
  int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
  QString text(QAccessible::Text kind) const override {
    return kind == QAccessible::Name ? "Star " + QString::number(index_ + 1) : "";
  }
  void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
  QRect rect() const override { return {rating_->mapToGlobal(QPoint(20 * index_, 0)), QSize(20, 20)}; }
  QAccessible::Role role() const override { return QAccessible::Button; }
  QAccessible::State state() const override { return {}; }

 private:
  QWidget* rating_;
  int index_;
};

class AccessibleRating : public QAccessibleWidget {
 public:
  explicit AccessibleRating(QWidget* rating) : QAccessibleWidget(rating, QAccessible::Grouping, "Rating") {
    for (int i = 0; i < 5; ++i) stars_.append(QAccessible::registerAccessibleInterface(new Star(rating, i)));
  }
  int childCount() const override { return static_cast<int>(stars_.size()); }
  QAccessibleInterface* child(int index) const override {
    return QAccessible::accessibleInterface(stars_.value(index));
  }

 private:
  QList<QAccessible::Id> stars_;
};

QListWidget* dragList(const QString& name, const QStringList& items) {
  auto* list = new QListWidget;
  list->setAccessibleName(name);
  list->addItems(items);
  list->setDragDropMode(QAbstractItemView::DragDrop);
  list->setDefaultDropAction(Qt::MoveAction);
  return list;
}

}  // namespace

void inputPage(Page& page) {
  page.add<Pad>()->setObjectName("pad");
  page.add<QLineEdit>()->setPlaceholderText("First");
  page.add<QLineEdit>()->setPlaceholderText("Second");
  page.button("Modifiers",
              [] { report("modifiers " + QString::number(QApplication::keyboardModifiers().toInt() >> 25)); });
  for (const QString& keys : QStringList{"Ctrl+Shift+S", "Ctrl+K, Ctrl+C", "Ctrl++", "F5"}) {
    QObject::connect(new QShortcut(keys, page.window), &QShortcut::activated, reporting("shortcut " + keys));
  }
  auto* hot = page.add<QLabel>("Hot spot");
  hot->setToolTip("It is hot");
  new Watcher(hot, QEvent::Enter, reporting("entered"));
  new Watcher(hot, QEvent::Leave, reporting("left"));
  page.button("Print the environment", [] { QProcess::execute("env"); });
}

void waitingPage(Page& page) {
  QWidget* ground = page.window->centralWidget();
  auto* late = page.button("Late", reporting("late"));
  late->setEnabled(false);
  page.button("Enable soon", [=] { QTimer::singleShot(80, late, [=] { late->setEnabled(true); }); });

  auto* runner = new QPushButton("Runner", ground);
  runner->move(0, 400);
  QObject::connect(runner, &QPushButton::clicked, [=] { report("caught at " + QString::number(runner->x())); });
  page.button("Run", [=] {
    auto* run = new QPropertyAnimation(runner, "pos", runner);
    run->setEndValue(QPoint(400, 400));
    run->start();
  });

  auto* shy = new QPushButton("Shy", ground);
  QObject::connect(shy, &QPushButton::clicked, reporting("shy"));
  auto* veil = new QLabel("Veil", ground);
  for (QWidget* widget : QWidgetList{shy, veil}) widget->setGeometry(0, 440, 100, 30);
  new Watcher(veil, QEvent::Enter, [=] { veil->hide(); });

  auto* doomed = page.button("Gone on hover", reporting("too late"));
  new Watcher(doomed, QEvent::Enter, [=, &layout = *page.layout] {
    doomed->deleteLater();
    Page{nullptr, &layout}.button("Gone on hover", reporting("its successor"));
  });
  auto* pressed = page.button("Gone on press", reporting("released"));
  QObject::connect(pressed, &QPushButton::pressed, pressed, &QObject::deleteLater);
  auto* typed = page.add<QLineEdit>();
  typed->setPlaceholderText("Gone on typing");
  QObject::connect(typed, &QLineEdit::textEdited, typed, &QObject::deleteLater);
  auto* list = page.add<QListWidget>();
  list->addItem("Takes the list along");
  list->setMaximumHeight(60);
  QObject::connect(list, &QListWidget::itemPressed, list, &QObject::deleteLater);
  page.layout->addStretch();
}

void dragPage(Page& page) {
  Page lists = page.row();
  lists.layout->addWidget(dragList("To do", {"Wash", "Cook", "Shop"}));
  lists.layout->addWidget(dragList("Done", {}));
  QListWidget* order = dragList("Order", {"One", "Two", "Three"});
  order->setDragDropMode(QAbstractItemView::InternalMove);
  lists.layout->addWidget(order);
  page.add<Token>("Token");
  page.add<QLineEdit>()->setPlaceholderText("Slot");
  page.button("Open the archive", [window = page.window] {
    QListWidget* archive = dragList("Archive", {});
    archive->setParent(window, Qt::Window);
    archive->setGeometry(window->geometry().right() + 20, 0, 200, 200);
    archive->show();
  });
}

void customPage(Page& page) {
  QAccessible::installFactory([](const QString& name, QObject* object) -> QAccessibleInterface* {
    return name.endsWith("Rating") ? new AccessibleRating(static_cast<QWidget*>(object)) : nullptr;
  });
  page.add<Rating>()->setMinimumHeight(20);
  page.add<Pad>()->setToolTip("Canvas");
  auto* scene = new QGraphicsScene(page.window);
  QGraphicsItem* far = scene->addSimpleText("Far away");
  far->setPos(2000, 2000);
  QGraphicsItem* node = scene->addRect(0, 0, 40, 40);
  node->setToolTip("Node");
  for (QGraphicsItem* item : {far, node}) item->setFlag(QGraphicsItem::ItemIsSelectable);
  page.add<QGraphicsView>(scene);
}

#include "events.moc"
