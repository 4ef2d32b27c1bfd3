// uit-palette [--attach] [--host=COMMAND] OUTPUT CONFIG [APP…], which `uit record` hands over to. CONFIG may be empty.
#include <QApplication>

#include "common/system/this_process.h"
#include "tools/palette/palette.h"

namespace {

uit::workbench::RecorderOptions optionsIn(std::vector<std::string> words) {
  const bool attaches = !words.empty() && words.front() == "--attach";
  if (attaches) words.erase(words.begin());
  std::optional<std::string> host;
  if (constexpr std::string_view flag = "--host="; !words.empty() && words.front().starts_with(flag)) {
    host = words.front().substr(flag.size());
    words.erase(words.begin());
  }
  if (words.size() < 2) throw uit::Refusal("`uit record` starts this program");
  return {.output = words[0],
          .configFile = words[1],
          .command = {words.begin() + 2, words.end()},
          .attaches = attaches,
          .host = host};
}

}  // namespace

int main(int count, char** arguments) {
  uit::prepareStandardStreams();
  try {
    const uit::workbench::RecorderOptions options = optionsIn({arguments + 1, arguments + count});
    // The app's arguments are not for this Qt.
    int ownCount = 1;
    const QApplication application(ownCount, arguments);
    uit::workbench::Recorder recorder(options);
    uit::palette::Palette palette(recorder);
    palette.show();
    QApplication::exec();
    palette.hide();
    const int status = recorder.finish();
    const auto failure =
        status == 0 && recorder.bench().hasSnapshots() ? recorder.bench().takePictures() : std::nullopt;
    if (failure) fmt::print(stderr, "uit: the pictures were not all taken: {}\n", failure->failure.message);
    return failure ? 1 : status;
  } catch (const std::exception& error) {
    fmt::print(stderr, "uit: error: {}\n", error.what());
    if (const auto* failure = dynamic_cast<const uit::Failure*>(&error)) {
      for (const std::string& note : failure->notes) fmt::print(stderr, "  {}\n", note);
    }
    return 2;
  }
}
