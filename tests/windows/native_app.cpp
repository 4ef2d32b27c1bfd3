// Shows where Windows has put an app's things, and ends in each of Windows' ways.
#include <QApplication>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <cstdlib>
#include <functional>
#include <stdexcept>

namespace {

int recurse(int depth) {
  volatile char frame[1024] = {};
  return depth < 0 ? 0 : recurse(depth + 1) + frame[0];
}

}  // namespace

void writeNowhere() {
  volatile int* volatile nowhere = nullptr;
  *nowhere = 1;  // NOLINT(clang-analyzer-core.NullDereference)
}

int main(int argc, char** argv) {
  // Before the application is made, and so before Qt loads any plugin.
  QSettings settings("uit-tests", "native");
  const int starts = settings.value("starts").toInt() + 1;
  settings.setValue("starts", starts);
  settings.sync();
  if (argc > 1 && std::string_view(argv[1]) == "--count") return std::printf("%d\n", starts), 0;

  const QApplication application(argc, argv);
  QWidget window;
  auto* form = new QFormLayout(&window);
  const auto addButton = [&](const QString& text, const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    QObject::connect(button, &QPushButton::clicked, action);
    form->addRow(button);
  };
  form->addRow("Starts:", new QLabel(QString::number(starts)));
  form->addRow("Home:", new QLabel(QDir::homePath()));
  form->addRow("Data:", new QLabel(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)));
  form->addRow("Documents:", new QLabel(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)));
  form->addRow("Ini:", new QLabel(QSettings(QSettings::IniFormat, QSettings::UserScope, "uit-tests").fileName()));
  form->addRow("Arguments:", new QLabel(QApplication::arguments().mid(1).join('|')));
  addButton("Write nowhere", writeNowhere);
  addButton("Overflow", [] { recurse(0); });
  addButton("Abort", std::abort);
  addButton("Throw", [] { throw std::runtime_error("thrown"); });
  addButton("Fatal", [] { qFatal("fatal words"); });
  addButton("Count elsewhere", [] { QProcess::execute(QApplication::applicationFilePath(), {"--count"}); });
  window.show();
  return QApplication::exec();
}
