// uit shell, and the same shell under `uit run --pause`.
#include "tools/uit/shell.h"

#include <CLI/CLI.hpp>

#include "common/system/files.h"
#include "common/system/this_process.h"
#include "runtime/client/session.h"
#include "runtime/driver/waiting.h"
#include "runtime/suite/markup.h"
#include "runtime/suite/suite.h"
#include "tools/uit/app_options.h"
#include "tools/uit/input_lines.h"
#include "tools/uit/line_editor.h"
#include "workbench/shell/shell.h"

namespace uit::cli {
namespace {

bool personIsTyping() { return isTerminal(stdin) && isTerminal(stdout); }

void printTo(std::FILE* stream, const std::string& text) {
  std::fputs(suite::withVisibleControls(text).c_str(), stream);
  std::fflush(stream);
}

shell::Voice terminalVoice() {
  const auto confirm = [](const std::string& text) { printTo(stdout, personIsTyping() ? text : ""); };
  return {std::bind_front(printTo, stdout), std::bind_front(printTo, stderr), confirm};
}

// Beside the history of runs, where Git does not see it. A project that cannot be written to keeps none.
std::string historyFileOf(const Config& config) {
  const std::string folder = (config.folder.empty() ? "." : config.folder) + "/.uit";
  try {
    replaceFile(folder + "/.gitignore", "*\n");
  } catch (const Failure&) {
    return "";
  }
  return folder + "/shell-history";
}

void converse(shell::Shell& shell, const Config& config) {
  if (!personIsTyping()) {
    for (std::optional<std::string> line = nextInputLine(); line && shell.take(*line);) line = nextInputLine();
    return;
  }
  LineEditor editor(historyFileOf(config), std::bind_front(&shell::Shell::complete, &shell));
  for (;;) {
    const LineEditor::Input input = editor.read(shell.isInBlock() ? "...> " : "uit> ");
    if (input.kind == LineEditor::Input::End) return printTo(stdout, "\n");
    if (input.kind == LineEditor::Input::Dropped) {
      shell.dropBlock();
    } else if (!shell.take(input.line)) {
      return;
    }
  }
}

int runShell(const AppOptions& options, const Invocation& invocation) {
  options.validate();
  suite::handleInterruptions();
  Project project(invocation.configFile);
  const shell::Voice voice = terminalVoice();
  std::optional<shell::Shell> shell;
  try {
    shell.emplace(project, options.applyTo(settingsFor(nullptr, project.workingConfig(), invocation)), voice,
                  makeDriver);
  } catch (const Failure& failure) {
    throw refusalFor(failure);
  }
  voice.confirm(fmt::format("Type a sentence, or :help. {}\n", LineEditor::keysInWords()));
  converse(*shell, project.workingConfig());
  shell->finish();
  if (driversAreInterrupted()) throw interruption();
  return shell->anyLineFailed() && !personIsTyping() ? Findings : Clean;
}

class Pauser : public workbench::FailureWatcher {
 public:
  Pauser(Project& project, const plan::Script& script, const plan::Test& test)
      : FailureWatcher(script, test), project_(project) {}

 private:
  void failed(const TestFailure& failure, std::vector<workbench::StackFrame> stack) override {
    if (test_.hasTag("fails")) return;
    const workbench::StackFrame& frame = stack.back();
    shell::Shell shell(project_, session_->driver(), session_->settings(), script_, frame.scope, terminalVoice());
    // A terminal's last line shows how far the run is.
    if (isTerminal(stdout)) std::fputs("\r\033[K", stdout);
    printTo(stdout, fmt::format("{}\nPaused at {}:{}. Type a sentence, or :help. Ctrl+D goes on with the run.\n{}",
                                describe(failure), frame.file, frame.line, shell.variablesInWords()));
    try {
      converse(shell, project_.configOf(script_.file));
      shell.finish();
    } catch (const Failure&) {
      // The run was interrupted, and says so itself.
    }
  }

  Project& project_;
};

}  // namespace

Outcome playWithPauses(Project& project, const TestList::Playable& file, const plan::Test& test, Client& ui,
                       const PlayOptions& options) {
  Pauser watcher(project, *file.script, test);
  return Player(ui, *file.script, file.plugins, &watcher).play(test, options);
}

void addShell(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<AppOptions>();
  CLI::App& command =
      *program.add_subcommand("shell", "Try sentences on an app that stays open; its command may follow --");
  options->addTo(command);
  command.callback([options, &invocation] { invocation.status = runShell(*options, invocation); });
}

}  // namespace uit::cli
