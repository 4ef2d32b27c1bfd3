#include <QApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include "main_window.h"

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  QTranslator qt;
  QTranslator own;
  if (own.load(QLocale(), "order-desk", "_", ":/translations")) {
    // Qt's own file also says whether the language is written from the right.
    if (qt.load(QLocale(), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
      QApplication::installTranslator(&qt);
    QApplication::installTranslator(&own);
  }
  MainWindow window;
  window.show();
  return QApplication::exec();
}
