// uit-palette OUTPUT CONFIG [APP…], which `uit record` hands over to. CONFIG may be empty.
#include <QApplication>

#include "tools/palette/palette.h"

int main(int count, char** arguments) {
  try {
    if (count < 3) throw uit::Refusal("`uit record` starts this program");
    // The app's arguments are not for this Qt.
    int ownCount = 1;
    const QApplication application(ownCount, arguments);
    uit::workbench::Recorder recorder({arguments[1], arguments[2], {arguments + 3, arguments + count}});
    uit::palette::Palette palette(recorder);
    palette.show();
    QApplication::exec();
    return recorder.finish();
  } catch (const std::exception& error) {
    fmt::print(stderr, "uit: error: {}\n", error.what());
    if (const auto* failure = dynamic_cast<const uit::Failure*>(&error)) {
      for (const std::string& note : failure->notes) fmt::print(stderr, "  {}\n", note);
    }
    return 2;
  }
}
