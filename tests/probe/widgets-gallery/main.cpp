#include <QApplication>
#include <QLabel>
#include <QMap>

#include "tests/probe/widgets-gallery/gallery.h"

namespace {
QLabel* last = nullptr;
}

void report(const QString& text) { last->setText(text); }

QPushButton* Page::button(const QString& text, const std::function<void()>& clicked) {
  auto* button = add<QPushButton>(text);
  QObject::connect(button, &QPushButton::clicked, clicked);
  return button;
}

Page Page::row() {
  auto* line = new QHBoxLayout;
  layout->addLayout(line);
  return {window, line};
}

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  const QMap<QString, void (*)(Page&)> pages{
      {"buttons", buttonsPage}, {"names", namesPage},    {"fields", fieldsPage},   {"input", inputPage},
      {"waiting", waitingPage}, {"menus", menusPage},    {"dialogs", dialogsPage}, {"containers", containersPage},
      {"views", viewsPage},     {"drag", dragPage},      {"custom", customPage},   {"objects", objectsPage},
      {"touch", touchPage},     {"desktop", desktopPage}};
  QMainWindow window;
  window.setWindowTitle("Gallery[*]");
  window.setCentralWidget(new QWidget);
  Page page{&window, new QVBoxLayout(window.centralWidget())};
  Page status = page.row();
  status.add<QLabel>("Last:");
  last = status.add<QLabel>("nothing");
  last->setTextFormat(Qt::PlainText);
  status.layout->setStretch(1, 1);
  pages.value(QApplication::arguments().value(1), buttonsPage)(page);
  window.resize(640, 480);
  window.show();
  return QApplication::exec();
}
