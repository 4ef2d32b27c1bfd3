// An app with a button for each way of being wrong while every check of the screen still holds.
#include <QApplication>
#include <QDockWidget>
#include <QElapsedTimer>
#include <QFile>
#include <QGroupBox>
#include <QLabel>
#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>
#include <QTableWidget>
#include <QThread>
#include <QTimer>
#include <QVBoxLayout>
#include <array>
#include <climits>
#include <csignal>
#include <cstdio>
#include <functional>
#include <thread>

namespace {

struct Farewell {
  int status = 0;
  bool crashes = false;
  bool hangs = false;
};

void computeFor(int milliseconds) {
  QElapsedTimer timer;
  for (timer.start(); timer.elapsed() < milliseconds;) continue;
}

// Each is a fault only to a sanitizer. The volatile values keep the compiler from seeing it.
void overrun() {
  const auto numbers = std::make_unique<int[]>(2);  // NOLINT(modernize-avoid-c-arrays)
  const volatile std::size_t past = 2;
  std::printf("%d\n", numbers[past]);
}

void wrapAround() {
  const volatile int largest = INT_MAX;
  std::printf("%d\n", largest + 1);
}

void leak() {
  // In a thread that ends, so that no stack or register still points at the block.
  std::thread([] { std::printf("%p\n", static_cast<void*>(new std::array<char, 4321>)); }).join();
}

class CarelessWindow : public QMainWindow {
 public:
  explicit CarelessWindow(Farewell& farewell) {
    setWindowTitle("Careless");
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(column_);
    column_->addWidget(status_);
    status_->setObjectName("status");
    addThingsToLookAt();
    addMessages();
    addLateFaults();
    addButton("Give up", [] { QApplication::exit(3); });
    addButton("Spoil", [&farewell] { farewell.status = 4; });
    addButton("Corrupt", [&farewell] { farewell.crashes = true; });
    addButton("Linger", [&farewell] { farewell.hangs = true; });
    addButton("Crash", [] { std::raise(SIGSEGV); });
    addButton("Overrun", overrun);
    addButton("Wrap", wrapAround);
    addButton("Leak", leak);
  }

 protected:
  void closeEvent(QCloseEvent* /*event*/) override {
    std::printf("the dock is %s\n", dock_->isVisible() ? "open" : "closed");
  }

 private:
  void addThingsToLookAt() {
    auto* table = new QTableWidget(1, 1);
    table->setAccessibleName("Jobs");
    table->setHorizontalHeaderLabels({"Status"});
    table->setItem(0, 0, new QTableWidgetItem("Running"));
    column_->addWidget(table);
    auto* admin = new QGroupBox("Admin");
    column_->addWidget(admin);
    addButton("Log out", [admin] { admin->hide(); });
    addButton("Float", [this] {
      addDockWidget(Qt::LeftDockWidgetArea, dock_);
      dock_->setFloating(true);
      dock_->show();
    });
    addButton("Open the log", [this] { static_cast<void>(log_.open(QIODevice::WriteOnly)); });
    addButton("Ask", [this] {
      QMessageBox::question(this, "Question", "Go on?");
      status_->setText(log_.isOpen() && !log_.exists() ? "the log was taken away" : "Asked");
      std::printf("%s\n", qUtf8Printable(status_->text()));
      std::fflush(stdout);
    });
  }

  void addMessages() {
    addButton("Warn", [] { qWarning("the disk is slow"); });
    addButton("Complain", [] { qCritical("the disk is full"); });
    addButton("Own handler",
              [] { qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {}); });
    addButton("Alert", [this] { alert(); });
    addButton("Inform", [this] { QMessageBox::information(this, "News", "All is well"); });
    addButton("Tell the token", [] { qCritical("token <%s>", qgetenv("CARELESS_TOKEN").trimmed().constData()); });
  }

  void addLateFaults() {
    addButton("Alert by a timer", [this] { QTimer::singleShot(80, this, [this] { alert(); }); });
    addButton("Alert by a thread", [this] {
      // A leak check finds it here.
      static QThread* worker = nullptr;
      worker = QThread::create(computeFor, 200);
      connect(worker, &QThread::finished, this, [this] { alert(); });
      worker->start();
    });
    addButton("Fail in a while", [this] { QTimer::singleShot(1500, this, [this] { status_->setText("Failed"); }); });
    addButton("Never rest", [this] { neverRest(); });
  }

  void alert() { QMessageBox::critical(this, "Trouble", "The order was lost"); }
  void neverRest() {
    QTimer::singleShot(10, this, [this] { neverRest(); });
  }

  void addButton(const QString& text, const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, action);
    column_->addWidget(button);
  }

  QVBoxLayout* column_ = new QVBoxLayout;
  QLabel* status_ = new QLabel("Ready");
  QDockWidget* dock_ = new QDockWidget("Layers", this);
  QFile log_{"app.log"};
};

}  // namespace

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  Farewell farewell;
  CarelessWindow window(farewell);
  window.findChild<QDockWidget*>()->hide();
  window.show();
  if (QApplication::arguments().contains("--broken")) QMessageBox::critical(&window, "No licence", "It has run out");
  const int status = QApplication::exec();
  if (QFile mark(qEnvironmentVariable("FAREWELL")); !mark.fileName().isEmpty() && mark.open(QIODevice::WriteOnly))
    mark.write("bye");
  if (farewell.crashes) std::raise(SIGSEGV);
  if (farewell.hangs) std::this_thread::sleep_until(std::chrono::steady_clock::time_point::max());
  return farewell.status != 0 ? farewell.status : status;
}
