// An app with a button for each kind of timed wait. With the argument "worker" it waits in a thread of its own.
#include <poll.h>
#include <sys/times.h>
#include <unistd.h>

#include <QApplication>
#include <QDeadlineTimer>
#include <QFormLayout>
#include <QLabel>
#include <QMutex>
#include <QProcess>
#include <QPushButton>
#include <QReadWriteLock>
#include <QSemaphore>
#include <QThread>
#include <QThreadPool>
#include <QTimer>
#include <QWaitCondition>
#include <condition_variable>
#include <future>
#include <semaphore>
#include <shared_mutex>
#include <thread>

namespace {

constexpr int length = 120;
constexpr std::chrono::milliseconds span{length};

// Another thread holds these for ever.
struct Held {
  QMutex mutex;
  QReadWriteLock readWrite;
  std::timed_mutex timed;
  std::shared_timed_mutex shared;
  QThreadPool pool;
  // It also wakes this every few milliseconds.
  std::condition_variable restless;
};
Held* held = nullptr;

void holdAll() {
  held = new Held;
  QSemaphore ready;
  held->pool.start([&ready] {
    held->mutex.lock();
    held->readWrite.lockForWrite();
    held->timed.lock();
    held->shared.lock();
    ready.release();
    for (;;) {
      held->restless.notify_all();
      QThread::msleep(20);
    }
  });
  ready.acquire();
}

void waitInVain(std::condition_variable& condition) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  condition.wait_for(lock, span, [] { return false; });
}

void waitForCondition() {
  QMutex mutex;
  const QMutexLocker lock(&mutex);
  QWaitCondition().wait(&mutex, length);
}

void waitForProgram() {
  QProcess program;
  program.start("cat", QStringList());
  program.waitForFinished(length);
  program.closeWriteChannel();
  program.waitForFinished(-1);
}

void sleepInSlices() {
  for (const QDeadlineTimer deadline(length, Qt::PreciseTimer); !deadline.hasExpired();) usleep(10'000);
}

const std::map<QString, void (*)()> waits{
    {"QSemaphore", [] { QSemaphore().tryAcquire(1, length); }},
    {"QMutex", [] { held->mutex.tryLock(length); }},
    {"QReadWriteLock", [] { held->readWrite.tryLockForRead(length); }},
    {"QWaitCondition", waitForCondition},
    {"QThreadPool", [] { held->pool.waitForDone(length); }},
    {"QProcess", waitForProgram},
    {"msleep", [] { QThread::msleep(length); }},
    {"timed_mutex", [] { std::ignore = held->timed.try_lock_for(span); }},
    {"timed_mutex by date", [] { std::ignore = held->timed.try_lock_until(std::chrono::system_clock::now() + span); }},
    {"shared_timed_mutex", [] { std::ignore = held->shared.try_lock_shared_for(span); }},
    {"condition_variable", [] { waitInVain(*std::make_unique<std::condition_variable>()); }},
    {"restless condition_variable", [] { waitInVain(held->restless); }},
    {"future", [] { std::promise<void>().get_future().wait_for(span); }},
    {"counting_semaphore", [] { std::ignore = std::counting_semaphore<>(0).try_acquire_for(span); }},
    {"sleep_until", [] { std::this_thread::sleep_until(std::chrono::system_clock::now() + span); }},
    {"poll", [] { poll(nullptr, 0, length); }},
    {"slices", sleepInSlices}};

// The stand-in leaves this clock alone. It ticks every 10 ms.
long realMilliseconds() {
  tms unused{};
  return times(&unused) * 1000 / sysconf(_SC_CLK_TCK);
}

QString outcomeOf(void (*wait)()) {
  const long start = realMilliseconds();
  // Qt may round the time that is left down to milliseconds.
  const QDeadlineTimer deadline(length - 1, Qt::PreciseTimer);
  wait();
  if (realMilliseconds() - start < length - 20) return "returned early";
  return deadline.hasExpired() ? "passed" : "still ahead";
}

}  // namespace

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  holdAll();
  auto* worker = new QThread;
  auto* waiter = new QObject;
  if (QApplication::arguments().contains("worker")) waiter->moveToThread(worker);
  worker->start();

  QWidget window;
  auto* form = new QFormLayout(&window);
  auto* outcome = new QLabel("none");
  auto* fired = new QLabel("0");
  auto* after = new QLabel("0");
  form->addRow("Outcome:", outcome);
  form->addRow("Fired:", fired);
  form->addRow("Fired after:", after);
  const auto count = [](QLabel* label) {
    QMetaObject::invokeMethod(label, [label] { label->setNum(label->text().toInt() + 1); });
  };
  for (const auto& entry : waits) {
    auto* button = new QPushButton(entry.first);
    form->addRow(button);
    QObject::connect(button, &QPushButton::clicked, waiter, [=] {
      QTimer::singleShot(length / 2, Qt::PreciseTimer, waiter, [=] { count(fired); });
      const QString text = entry.first + ": " + outcomeOf(entry.second);
      QTimer::singleShot(length / 2, Qt::PreciseTimer, waiter, [=] { count(after); });
      QMetaObject::invokeMethod(outcome, [=] { outcome->setText(text); });
    });
  }
  window.show();
  return QApplication::exec();
}
