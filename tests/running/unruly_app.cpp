// An app with a button for each way of making life hard for a test runner. Its first argument marks its processes.
#include <QApplication>
#include <QCloseEvent>
#include <QDateTime>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QLockFile>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QSharedMemory>
#include <QThread>
#include <QTimer>
#include <csignal>
#include <cstdio>
#include <functional>

namespace {

[[noreturn]] void block() {
  while (true) QThread::sleep(3600);
}

void crash() {
  std::fputs("last words\n", stderr);
#ifdef _WIN32
  // There, a signal that is raised only exits.
  std::fflush(stderr);
  volatile int* volatile nowhere = nullptr;
  *nowhere = 1;
#else
  std::signal(SIGSEGV, SIG_DFL);
  std::raise(SIGSEGV);
#endif
}

void flood() {
  const std::string line = std::string(1023, 'x') + '\n';
  for (int count = 0; count < 100'000; ++count) std::fputs(line.c_str(), stdout);
  std::puts("the flood is over");
  std::fflush(stdout);
}

class UnrulyWindow : public QWidget {
 public:
  UnrulyWindow() {
    setWindowTitle("Unruly");
    addLabel("Arguments:", QApplication::arguments().mid(2).join('|'));
    addLabel("Mood:", qEnvironmentVariable("MOOD"));
    addLabel("Locale:", QLocale().toString(1234.5) + " " + QDateTime::fromSecsSinceEpoch(0).toString("HH:mm"));
    addLabel("Scale:", QString::number(devicePixelRatio()));
    QLabel* saved = addLabel("Saved:", QSettings().value("saved", 0).toString());
    addButton("Save", [saved] {
      saved->setNum(saved->text().toInt() + 1);
      QSettings().setValue("saved", saved->text());
    });
    auto* field = new QLineEdit;
    form_->addRow("Word:", field);
    addButton("Print", [field] { qInfo("the word is %s", qUtf8Printable(field->text())); });
    addButton("Twin", [] {});
    addButton("Twin", [] {});
    addTrouble();
  }

 protected:
  void closeEvent(QCloseEvent* event) override { event->setAccepted(!stays_); }

 private:
  void addTrouble() {
    addButton("Crash", crash);
    addButton("Exit", [] { QApplication::exit(3); });
    addButton("Hang", block);
    addButton("Flood", flood);
    addButton("Stay", [this] { stays_ = true; });
    addButton("Spawn", [] {
      QProcess::startDetached(QApplication::applicationFilePath(), {QApplication::arguments().value(1), "--daemon"});
    });
    auto* doomed = new QPushButton("Vanish");
    form_->addRow(doomed);
    connect(
        doomed, &QPushButton::pressed, this, [doomed] { delete doomed; }, Qt::QueuedConnection);
  }

  QLabel* addLabel(const QString& caption, const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    form_->addRow(caption, label);
    return label;
  }

  void addButton(const QString& text, const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, action);
    form_->addRow(button);
  }

  QFormLayout* form_ = new QFormLayout(this);
  bool stays_ = false;
};

}  // namespace

int main(int argc, char** argv) {
  const std::string_view mode = argc > 2 ? argv[2] : "";
  if (mode == "--daemon") {
    for (const int signal : {SIGTERM, SIGINT}) std::signal(signal, SIG_IGN);
#ifdef SIGHUP
    std::signal(SIGHUP, SIG_IGN);
#endif
    std::fputs("the daemon is up\n", stderr);
    block();
  }
  if (mode == "--refuse") return std::fputs("unknown option\n", stderr), 64;

  const QApplication application(argc, argv);
  QApplication::setOrganizationName("uit-tests");
  if (mode == "--stick") block();
  QLockFile lock(QDir::temp().filePath("unruly.lock"));
  QSharedMemory memory("unruly");
  if (mode == "--single" && !(lock.tryLock() && memory.create(1))) return std::fputs("already running\n", stderr), 1;

  UnrulyWindow window;
  window.show();
  return QApplication::exec();
}
