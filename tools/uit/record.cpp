// uit record, and uit trace, which uit_add_vocabulary() runs.
#include <CLI/CLI.hpp>

#include "runtime/driver/installation.h"
#include "runtime/driver/waiting.h"
#include "tools/uit/app_options.h"
#include "tools/workbench/recorder.h"
#include "tools/workbench/traces.h"

namespace uit::cli {
namespace {

struct RecordOptions {
  std::string output;
  bool force = false;
  bool noPalette = false;
};

// The palette needs Qt, which uit does not load.
[[noreturn]] void handOverToPalette(const workbench::RecorderOptions& options) {
  std::vector<std::string> words{supportFolder() + "/uit-palette", options.output, options.configFile};
  words.insert(words.end(), options.command.begin(), options.command.end());
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  ::execv(pointers[0], pointers.data());
  throw Refusal(systemFailure("start " + words[0]).message + "; --no-palette records without it");
}

int record(const RecordOptions& given, const Invocation& invocation) {
  workbench::expectRecordingFile(given.output, given.force, "--force");
  if (!hasDisplay()) throw Refusal("recording needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set");
  const workbench::RecorderOptions options{given.output, invocation.configFile, invocation.app.value_or(Path())};
  if (!given.noPalette) handOverToPalette(options);
  workbench::Recorder recorder(options);
  while (recorder.turn(std::chrono::milliseconds(30))) {
  }
  return recorder.finish();
}

void trace(const std::string& plugin, const std::string& file, const Invocation& invocation) {
  Project project(invocation.configFile);
  const check::LibraryPtr library = project.libraryOf(file);
  std::vector<const plan::Vocabulary*> vocabularies = fold::vocabulariesOf(*library);
  std::erase_if(vocabularies,
                [&](const plan::Vocabulary* each) { return !std::filesystem::equivalent(each->file, file); });
  for (const std::string& reason : workbench::writeTraces(vocabularies, plugin)) fmt::print("note: {}\n", reason);
}

}  // namespace

void addRecord(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<RecordOptions>();
  CLI::App& command = *program.add_subcommand("record", "Record what you do in the app as a test");
  command.add_option("-o,--output", options->output, "The .uit or .json file to write")->type_name("FILE")->required();
  command.add_flag("--force", options->force, "Replace the file if it exists");
  command.add_flag("--no-palette", options->noPalette, "Show only the app");
  command.callback([options, &invocation] { invocation.status = record(*options, invocation); });

  const auto files = std::make_shared<std::pair<std::string, std::string>>();
  CLI::App& tracing =
      *program.add_subcommand("trace", "Derive the patterns of a plugin's `code` steps, by running them");
  tracing.add_option("vocabulary", files->second, "The .uitv file")->type_name("FILE")->required();
  tracing.add_option("--plugin", files->first, "The library with the bodies")->type_name("FILE")->required();
  tracing.callback([files, &invocation] { trace(files->first, files->second, invocation); });
}

}  // namespace uit::cli
