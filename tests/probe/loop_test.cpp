#include "runtime/probe/core/loop.h"

#include <uit/failure.h>

#include <QColor>
#include <QCoreApplication>
#include <QEventLoop>
#include <QPoint>
#include <QTimer>
#include <QVariantAnimation>

#include "tests/units/catch.h"

using namespace uit::probe;

namespace {

void startQt() {
  static int count = 1;
  static char name[] = "loop-test";
  static char* arguments[] = {name, nullptr};
  if (!qApp) new QCoreApplication(count, arguments);
  loop();
}

void run(const std::function<Task<>()>& body) {
  startQt();
  Task<> task = body();
  loop().start(task.handle());
  while (!task.handle().done()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
  task.await_resume();
}

// Each call queues the next.
void queueChain(QObject* context, int* left) {
  if (--*left > 0)
    QMetaObject::invokeMethod(
        context, [=] { queueChain(context, left); }, Qt::QueuedConnection);
}

void refuse() { throw uit::Failure(uit::Reason::NotActionable, "no"); }

bool mayMoveWhileAnimating(const QVariant& from, const QVariant& to) {
  startQt();
  QVariantAnimation animation;
  animation.setStartValue(from);
  animation.setEndValue(to);
  animation.setLoopCount(-1);
  animation.start();
  QCoreApplication::sendPostedEvents();
  REQUIRE(loop().inMotion());
  return loop().mayMoveElements();
}

}  // namespace

TEST_CASE("The task goes on inside a call that has entered a nested event loop") {
  startQt();
  QEventLoop modal;
  bool wasInside = false;
  run([&]() -> Task<> {
    co_await loop().deliver([&] { modal.exec(); });
    wasInside = modal.isRunning();
    modal.quit();
  });
  CHECK(wasInside);
}

TEST_CASE("A failure in a call reaches the task") {
  CHECK_THROWS_AS(run([]() -> Task<> { co_await deliver(refuse); }), uit::Failure);
}

TEST_CASE("Settling outlasts a chain of queued calls, and gives up on one that has no end") {
  QObject context;
  for (const int length : {10, 1'000'000}) {
    int left = length;
    bool settled = false;
    run([&]() -> Task<> {
      queueChain(&context, &left);
      settled = co_await loop().settles();
    });
    CHECK(settled == (length == 10));
    CHECK(settled == (left == 0));
  }
}

TEST_CASE("A wake ends a pause") {
  QObject context;
  bool woken = false;
  run([&]() -> Task<> {
    QTimer::singleShot(1, &context, [&] {
      woken = true;
      loop().wake();
    });
    co_await loop().pause(std::chrono::hours(1));
  });
  CHECK(woken);
}

TEST_CASE("Only the app's events count as a change") {
  QObject context;
  run([]() -> Task<> {
    co_await loop().settle();
    loop().markLook();
    co_await loop().pause();
  });
  CHECK_FALSE(loop().changedSinceLook());
  QEvent event(QEvent::User);
  QCoreApplication::sendEvent(&context, &event);
  CHECK(loop().changedSinceLook());
}

TEST_CASE("An animated point may move elements, and an animated colour may not") {
  CHECK(mayMoveWhileAnimating(QPoint(0, 0), QPoint(9, 9)));
  CHECK_FALSE(mayMoveWhileAnimating(QColor(Qt::red), QColor(Qt::blue)));
}

TEST_CASE("Nothing is in motion on a frozen clock") {
  mayMoveWhileAnimating(0, 9);
  loop().setFrozen(true);
  CHECK_FALSE(loop().inMotion());
  loop().setFrozen(false);
}
