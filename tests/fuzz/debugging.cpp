// What a person types into the shell, and what an editor sends to the debug adapter. No app is started.
#include <llvm/ADT/SmallVector.h>

#include <condition_variable>
#include <nlohmann/json.hpp>

#include "common/system/files.h"
#include "common/system/folders.h"
#include "common/system/removal.h"
#include "compiler/source/affixes.h"
#include "tests/fuzz/targets.h"
#include "workbench/dap/adapter.h"
#include "workbench/shell/shell.h"

namespace uit::fuzz {
namespace {

using namespace std::chrono_literals;

Settings briefSettings() { return {.stepTimeout = 2ms, .testTimeout = 10ms}; }

// It does every act and holds every check, except those about something named "Never".
class AgreeableDriver : public Driver {
 public:
  Value call(const wire::Request& request) override {
    for (const Argument& argument : request.arguments.all) {
      if (spell(argument.value).find("Never") != std::string::npos) throw Failure(Reason::NotFound, "it is not there");
    }
    return "button \"OK\"\n";
  }
  bool appIsRunning() override { return true; }
  void settle(Duration /*timeout*/) override {}
  // A check in the shell has a second whatever the settings say, which would leave time for few inputs.
  void awaitChange(Duration timeout) override {
    if (timeout > briefSettings().testTimeout) throw Failure(Reason::AppError, "nothing will change");
  }
  Duration timeSpentStarting() const override { return {}; }
  void expectNoCrash() override {}
  Evidence collectEvidence() override { return {}; }
  std::string scratchFolder() override { return "/scratch"; }
  std::string homeFolder() override { return "/home"; }
};

std::unique_ptr<Driver> makeAgreeableDriver(const Settings& /*settings*/) {
  return std::make_unique<AgreeableDriver>();
}

// The working folder while it lives, with Order Desk's vocabulary in it.
class ScratchProject {
 public:
  ScratchProject() {
    std::filesystem::current_path(folder_);
    replaceFile("uit.toml", "");
    replaceFile("v.uitv", contentsOfFile(UIT_VOCABULARY));
  }
  ScratchProject(const ScratchProject&) = delete;
  ~ScratchProject() {
    std::filesystem::current_path(before_);
    removeFolder(folder_);
  }

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
  std::string folder_ = makePrivateFolder("uit-fuzz");
};

llvm::SmallVector<llvm::StringRef> linesIn(llvm::StringRef text) {
  llvm::SmallVector<llvm::StringRef> lines;
  text.split(lines, '\n');
  return lines;
}

// The adapter reads the files that a message names, so each is one of the project's two.
void confinePaths(dap::Json& json) {
  if (!json.is_structured()) return;
  for (auto member = json.begin(); member != json.end(); ++member) {
    if (json.is_object() && member->is_string() && (member.key() == "path" || member.key() == "program"))
      *member = endsWith(member->get<std::string>(), "uitv") ? "v.uitv" : "a.uit";
    confinePaths(*member);
  }
}

}  // namespace

void shellLines(std::string_view bytes) {
  const ScratchProject folder;
  Project project;
  const auto ignore = [](const std::string& /*text*/) {};
  shell::Shell shell(project, briefSettings(), {ignore, ignore, ignore}, makeAgreeableDriver);
  for (const llvm::StringRef line : linesIn(bytes)) {
    // A command writes no file outside the folder.
    if (line.contains(':') && line.contains('/')) continue;
    for (const workbench::Completion& completion : shell.complete(line.str()))
      expect(completion.begin <= line.size(), "a completion starts inside its line", line);
    if (!shell.take(line.str())) break;
  }
  shell.finish();
}

// A form feed parts the messages, one a line, from the script.
void debugAdapter(std::string_view bytes) {
  const ScratchProject folder;
  const auto [messages, script] = llvm::StringRef(bytes).split('\f');
  replaceFile("a.uit", script);
  std::mutex mutex;
  std::condition_variable heard;
  std::set<std::string> started;
  bool isRunning = false;
  const auto send = [&](const std::string& body) {
    const dap::Json message = dap::Json::parse(body);
    const std::string name =
        message.value("event", message.value("success", false) ? message.value("command", "") : "");
    const std::lock_guard lock(mutex);
    const bool starts =
        (name == "launch" || name == "configurationDone") && started.insert(name).second && started.size() == 2;
    if (starts || name == "continue" || name == "next" || name == "stepIn" || name == "stepOut") isRunning = true;
    if (name == "stopped" || name == "terminated") isRunning = false;
    heard.notify_one();
  };
  const auto settingsOf = [](const plan::Script& launched, auto&&...) {
    if (!launched.beforeAll.statements.empty()) throw Refusal("`before all` would get a real driver");
    return briefSettings();
  };
  dap::Adapter adapter({}, {send, settingsOf, makeAgreeableDriver, [] {}});
  for (const llvm::StringRef line : linesIn(messages)) {
    dap::Json message = dap::Json::parse(line, nullptr, false);
    confinePaths(message);
    if (!adapter.take(message.is_discarded() ? line.str() : message.dump())) return;
    std::unique_lock lock(mutex);
    expect(heard.wait_for(lock, 15s, [&] { return !isRunning; }), "a test that was set going stops or ends", line);
  }
}

}  // namespace uit::fuzz
