// A till that takes card payments on a QThread and cash on a std::thread.
#include <uit/breakpoint.h>

#include <QApplication>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QThread>
#include <thread>

#include "deposit.h"

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  QWidget window;
  window.setWindowTitle("Till");
  auto* card = new QPushButton("Take 10 by card");
  auto* cash = new QPushButton("Take 5 in cash");
  auto* shown = new QLabel("0");
  auto* form = new QFormLayout(&window);
  form->addRow(card, cash);
  form->addRow("Balance:", shown);

  std::atomic<int> balance = 0;
  const auto take = [&](int amount) {
    deposit(balance, amount);
    QMetaObject::invokeMethod(shown, [&] { shown->setNum(balance); });
  };

  std::vector<std::unique_ptr<QThread>> cardThreads;
  QObject::connect(card, &QPushButton::clicked, [&] {
    QThread& thread = *cardThreads.emplace_back(QThread::create(take, 10));
    thread.setObjectName("card");
    thread.start();
  });
  std::vector<std::jthread> cashThreads;
  QObject::connect(cash, &QPushButton::clicked, [&] {
    cashThreads.emplace_back([&] {
      UIT_THREAD("cash");
      take(5);
    });
  });

  window.show();
  return QApplication::exec();
}
