// An app with timers, animations and threads. Its first argument picks the scene.
#include <uit/breakpoint.h>

#include <QApplication>
#include <QDateTime>
#include <QElapsedTimer>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMutex>
#include <QPlainTextEdit>
#include <QPropertyAnimation>
#include <QPushButton>
#include <QThread>
#include <QTimer>
#include <QWaitCondition>
#include <future>
#include <thread>

#ifdef QT_QUICK_LIB
#include <QQuickView>
#endif

namespace {

class Scene : public QWidget {
 public:
  Scene() { sinceStart_.start(); }

  void timers() {
    QLabel* log = label("Log", "-");
    const auto note = [=, this](const QString& what) {
      log->setText(log->text() + what + QString::number(sinceStart_.elapsed()) + "-");
    };
    button("Start", [=, this] {
      QTimer::singleShot(3000, this, [=] { note("c"); });
      QTimer::singleShot(30, this, [=] { note("b"); });
      QTimer::singleShot(29, this, [=] { note("a"); });
    });
    button("Start a thread", [=, this] {
      auto* thread = new QThread;
      auto* timer = new QTimer;
      timer->setTimerType(Qt::PreciseTimer);
      timer->start(20'000);
      timer->moveToThread(thread);
      connect(timer, &QTimer::timeout, this, [=] { note("t"); });
      connect(thread, &QThread::started, this, [=] { note("s"); });
      thread->start();
    });
    button("Ask later", [=, this] {
      QTimer::singleShot(500, this, [this] { QMessageBox::information(this, "Late", "Time is up"); });
    });
    button("Wait", [=] {
      QMutex mutex;
      const QMutexLocker lock(&mutex);
      QWaitCondition().wait(&mutex, 2);
      std::promise<void> never;
      never.get_future().wait_for(std::chrono::milliseconds(2));
      note("w");
    });
    button("Spin", [this] { (new QTimer(this))->start(0); });
    button("Read the date", [date = label("Date", "none")] {
      date->setText(QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs));
    });
    auto* tick = new QTimer(this);
    connect(tick, &QTimer::timeout, this, [ticks = label("Ticks", "0")] { ticks->setNum(ticks->text().toInt() + 1); });
    tick->start(1000);
  }

  void animation() {
    setFixedSize(340, 60);
    auto* box = new QLabel("Box", this);
    box->setStyleSheet("background: teal");
    auto* slide = new QPropertyAnimation(box, "geometry", box);
    slide->setStartValue(QRect(0, 10, 30, 30));
    slide->setEndValue(QRect(300, 10, 30, 30));
    slide->setDuration(600);
    slide->setLoopCount(-1);
    slide->start();
  }

  void form() {
    form_->addRow("Name:", new QLineEdit);
    form_->addRow("Notes:", new QPlainTextEdit);
    auto* fruit = new QListWidget;
    fruit->addItems({"Apple", "Pear"});
    form_->addRow("Fruit:", fruit);
    for (const char* name : {"Left", "Right"}) label(name, "same");
    button("Count", [count = label("Count", "0")] { count->setNum(count->text().toInt() + 1); });
  }

  void threads() {
    worker_ = std::jthread([] {
      UIT_THREAD("looper");
      for (int round = 0; round < 5; ++round) UIT_BREAKPOINT("round", {"round", round}, {"half", round / 2.0});
      UIT_BREAKPOINT("done");
      qInfo("the looper is through");
    });
    button("Stop here", [] {
      UIT_THREAD("interface");
      UIT_BREAKPOINT("clicked");
    });
  }

 private:
  QLabel* label(const QString& name, const QString& text) {
    auto* shown = new QLabel(text);
    form_->addRow(name + ":", shown);
    return shown;
  }

  void button(const QString& name, const std::function<void()>& action) {
    auto* made = new QPushButton(name);
    form_->addRow(made);
    connect(made, &QPushButton::clicked, this, action);
  }

  QFormLayout* form_ = new QFormLayout(this);
  QElapsedTimer sinceStart_;
  std::jthread worker_;
};

}  // namespace

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  const QString name = QApplication::arguments().value(1);
#ifdef QT_QUICK_LIB
  if (name.endsWith(".qml")) {
    QQuickView view(QUrl::fromLocalFile(name));
    view.show();
    return QApplication::exec();
  }
#endif
  if (argc > 2) QApplication::setFont(QFont(argv[2], 11));
  const QHash<QString, void (Scene::*)()> scenes{{"timers", &Scene::timers},
                                                 {"animation", &Scene::animation},
                                                 {"form", &Scene::form},
                                                 {"threads", &Scene::threads}};
  Scene scene;
  (scene.*scenes.value(name, &Scene::timers))();
  scene.show();
  return QApplication::exec();
}
