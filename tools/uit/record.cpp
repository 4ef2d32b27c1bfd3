// uit record.
#include <CLI/CLI.hpp>

#include "common/system/this_process.h"
#include "runtime/driver/installation.h"
#include "tools/uit/app_options.h"
#include "workbench/recorder.h"

namespace uit::cli {
namespace {

struct RecordOptions {
  std::string output;
  bool force = false;
  bool noPalette = false;
  bool timed = false;
  bool attaches = false;
  std::optional<std::string> host;
  std::string language;
};

[[noreturn]] void handOver(std::vector<std::string> words, const std::string& advice) {
  try {
    continueAs(std::move(words));
  } catch (const Failure& failure) {
    throw Refusal(failure.message + "; " + advice);
  }
}

// They come from a replay on the frozen clock, so that they are what every later replay draws.
[[noreturn]] void takePictures(const workbench::RecorderOptions& options, std::vector<std::string> command) {
  std::vector<std::string> words{ownProgram(), "run", "--update-snapshots",
                                 std::filesystem::absolute(options.output).generic_string()};
  if (!options.configFile.empty()) words.insert(words.end(), {"--config", options.configFile});
  if (options.host) words.insert(words.end(), {"--host", *options.host});
  // An XVS file names the content itself.
  if (options.output.ends_with(".xvs")) command.pop_back();
  words.emplace_back("--");
  words.insert(words.end(), command.begin(), command.end());
  handOver(words, "`uit run --update-snapshots` takes the pictures");
}

int record(const RecordOptions& given, const Invocation& invocation) {
  workbench::expectRecordingFile(given.output, given.force, "--force", given.timed);
  const bool showsNothingHere = (given.host || given.attaches) && (given.noPalette || given.timed);
  if (!showsNothingHere && !hasDisplay())
    throw Refusal("recording needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set");
  // The palette, which is another program, records too.
  if (!given.language.empty()) setOwnVariable(workbench::recordedLanguageVariable, languageOfFlag(given.language));
  const workbench::RecorderOptions options{given.output, invocation.configFile, invocation.app.value_or(Path()),
                                           given.timed,  given.attaches,        given.host};
  if (given.output.ends_with(".xvs") &&
      (options.command.size() < 2 || !std::filesystem::exists(options.command.back())))
    throw Refusal("an XVS file names the content that the app shows, so the command ends in `-- APP CONTENT`");
  if (!given.noPalette && !given.timed) {
    // The palette needs Qt, which uit does not load.
    std::vector<std::string> words{paletteProgram()};
    if (given.attaches) words.emplace_back("--attach");
    if (given.host) words.push_back("--host=" + *given.host);
    words.insert(words.end(), {options.output, options.configFile});
    words.insert(words.end(), options.command.begin(), options.command.end());
    handOver(words, "--no-palette records without it");
  }
  auto recorder = std::make_unique<workbench::Recorder>(options);
  if (given.timed) fmt::print(stderr, "F9 takes a snapshot now, and F10 at the next frame.\n");
  while (recorder->turn(std::chrono::milliseconds(30))) {
  }
  const int status = recorder->finish();
  if (status != Clean || !recorder->bench().hasSnapshots()) return status;
  std::vector<std::string> command = recorder->bench().settings().command;
  recorder.reset();
  takePictures(options, std::move(command));
}

}  // namespace

void addRecord(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<RecordOptions>();
  CLI::App& command = *program.add_subcommand("record", "Record what you do in the app as a test");
  command.add_option("-o,--output", options->output, "The .uit or .json file to write")->type_name("FILE")->required();
  command.add_flag("--force", options->force, "Replace the file if it exists");
  CLI::Option* const timed =
      command.add_flag("--timed", options->timed, "Record raw input against the clock; the file may also be .xvs");
  command.add_flag("--attach", options->attaches, "Use the app that `uit launch` has started, and leave it running")
      ->excludes(timed);
  addHostOption(command, options->host);
  command.add_option("--language", options->language, "Show the app in this language; the test has the source texts")
      ->type_name("CODE");
  command.add_flag("--no-palette", options->noPalette, "Show only the app");
  command.callback([options, &invocation] { invocation.status = record(*options, invocation); });
}

}  // namespace uit::cli
