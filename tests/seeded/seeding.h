// What the seeded bugs are made of. It is included before each source of the patched apps.
#pragma once

#include <QApplication>
#include <QMessageBox>
#include <QThread>
#include <QTimer>
#include <csignal>
#include <cstdlib>

inline int seededBug() { return qEnvironmentVariableIntValue("SEEDED_BUG"); }

inline void crash() { std::raise(SIGSEGV); }
inline void alert() { QMessageBox::critical(nullptr, "Error", "The change could not be stored"); }
inline void complain() { qCritical("the change could not be stored"); }

// After the handler has returned, and so after the step that a test waits for.
inline void later(int milliseconds, void (*fault)()) { QTimer::singleShot(milliseconds, qApp, fault); }

inline void afterWork(void (*fault)()) {
  QThread* worker = QThread::create([] {
    for (QDeadlineTimer busy(200); !busy.hasExpired();) {
    }
  });
  QObject::connect(worker, &QThread::finished, qApp, fault);
  QObject::connect(worker, &QThread::finished, worker, &QObject::deleteLater);
  worker->start();
}

inline void crashOnQuit() { QObject::connect(qApp, &QCoreApplication::aboutToQuit, crash); }
inline void crashWhenDestroyed(QObject* object) { QObject::connect(object, &QObject::destroyed, crash); }
inline void crashAfterMain() { std::atexit(crash); }

// Many blocks, as a stale pointer on the stack can hide one.
inline void leak() {
  for (int block = 0; block < 20; ++block) new QString(100, u'x');
}

inline void useAfterFree() {
  auto* counts = new int[4]();
  delete[] counts;
  qDebug("%d", counts[1]);
}

inline void overflow() {
  volatile int total = INT_MAX;
  total = total + 1;
}
