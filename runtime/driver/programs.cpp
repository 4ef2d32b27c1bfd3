#include "runtime/driver/programs.h"

#include "common/model/excerpts.h"
#include "runtime/driver/environment.h"
#include "runtime/driver/waiting.h"

namespace uit {

Programs::Run::Run(const std::vector<std::string>& command, Workspace& workspace)
    : processes(workspace.sandbox().launchOf(command, forOtherProgram(workspace.environment(), workspace.sandbox())),
                output.writingEnd(), errors.writingEnd()) {}

Programs::Run& Programs::start(const std::vector<std::string>& command) {
  if (command.empty()) throw Failure(Reason::BadInput, "the list is empty, so it names no program");
  runs_.remove_if([](Run& run) {
    run.processes.update();
    return run.processes.allEnded();
  });
  return runs_.emplace_back(command, workspace_);
}

void Programs::run(const std::vector<std::string>& command, Duration timeout) {
  const Deadline deadline = deadlineIn(timeout);
  Run& run = start(command);
  std::optional<Ending> ending;
  while (!ending && awaitUnlessInterrupted({run.processes.news()}, deadline)) {
    run.processes.update();
    ending = run.processes.endingOf(run.processes.first());
  }
  if (ending && ending->signal == 0 && ending->code == 0) return;

  const std::string late = "has not ended after " + spellRoughly(timeout);
  Failure failure(Reason::AppError,
                  "the program " + spellText(command.front()) + " " + (ending ? ending->inWords() : late));
  Output& words = run.errors.sizeWritten() != 0 ? run.errors : run.output;
  for (const std::string& line : lastLines(words.textWithout(workspace_.secrets())))
    failure.notes.push_back("it wrote: " + line);
  runs_.pop_back();
  throw Failure(std::move(failure));
}

std::string Programs::outputOf(const std::vector<std::string>& command, Duration timeout) {
  run(command, timeout);
  Output& output = runs_.back().output;
  if (output.sizeWritten() > valueLimit) {
    throw Failure(Reason::BadInput,
                  "the output of " + spellText(command.front()) + " is over the limit of 16 MiB for a value");
  }
  std::string text = output.text();
  if (text.ends_with('\n')) text.resize(text.size() - (text.ends_with("\r\n") ? 2 : 1));
  return text;
}

}  // namespace uit
