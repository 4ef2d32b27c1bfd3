// uit agent.
#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

#include "common/system/this_process.h"
#include "runtime/suite/suite.h"
#include "tools/uit/app_options.h"
#include "tools/uit/commands.h"
#include "workbench/mcp.h"
#include "workbench/operations.h"
#include "workbench/socket.h"

namespace uit::cli {
namespace {

using workbench::Workbench;

constexpr const char* servingFlag = "--serve";

struct AgentOptions {
  std::string operation;
  std::string arguments = "{}";
  bool serves = false;
  AppOptions app;
};

class Agent {
 public:
  Agent(const AgentOptions& options, const Invocation& invocation)
      : options_(options),
        invocation_(invocation),
        config_(Project(invocation.configFile).workingConfig()),
        socket_(workbench::socketOf(config_)) {
    options.app.validate();
  }

  // In a process of its own, which answers the first request once the app is up.
  std::string start() {
    std::vector<std::string> command = invocation_.arguments;
    command.insert(std::ranges::find(command, "--"), servingFlag);
    command.insert(command.begin(), ownProgram());
    if (Channel::tryConnect(socket_) || !workbench::awaitListener(socket_, startDetached(command)))
      throw Refusal("an agent is already running for this project; `uit agent stop` ends it");
    return forward(workbench::requestFor("status", workbench::Json::object()));
  }

  std::string forward(const std::string& request) const {
    const std::optional<std::string> answer = workbench::askSocket(socket_, request);
    if (!answer) throw Refusal("no agent is running for this project; `uit agent start` starts one");
    return *answer;
  }

  // Joins the project's agent or recorder if there is one, and otherwise starts an app of its own.
  void serveMcp() {
    suite::handleInterruptions();
    workbench::serveMcp(UIT_VERSION, [&](const std::string& request, Waitable cancellation) {
      const std::optional<std::string> answer =
          bench_ ? std::nullopt : workbench::askSocket(socket_, request, cancellation);
      return answer ? *answer : workbench::answerTo(bench(), request, cancellation);
    });
  }

  // The process that start() has started.
  void serve() {
    suite::handleInterruptions();
    workbench::Listener listener(socket_);
    const auto answer = [&](const std::string& request, Waitable cancellation) -> std::string {
      try {
        if (!workbench::isStopRequest(request)) return workbench::answerTo(bench(), request, cancellation);
      } catch (const std::exception& error) {
        listener.close();
        return workbench::errorAnswer(error);
      }
      listener.close();
      bench_.reset();
      return R"({"ok":true})";
    };
    try {
      while (listener) listener.serve(std::chrono::hours(1), answer);
    } catch (const Failure&) {
      // It was interrupted.
      listener.close();
    }
    bench_.reset();
  }

 private:
  Workbench& bench() {
    if (!bench_)
      bench_ = std::make_unique<Workbench>(invocation_.configFile,
                                           options_.app.applyTo(settingsFor(nullptr, config_, invocation_)));
    return *bench_;
  }

  const AgentOptions& options_;
  const Invocation& invocation_;
  Config config_;
  std::string socket_;
  std::unique_ptr<Workbench> bench_;
};

int runAgent(const AgentOptions& options, const Invocation& invocation) {
  if (options.serves || options.operation == "mcp") {
    Agent agent(options, invocation);
    options.serves ? agent.serve() : agent.serveMcp();
    return Clean;
  }
  std::string answer;
  try {
    const std::string text =
        options.arguments == "-" ? std::string(std::istreambuf_iterator<char>(std::cin), {}) : options.arguments;
    Agent agent(options, invocation);
    answer = options.operation == "start"
                 ? agent.start()
                 : agent.forward(workbench::requestFor(options.operation, workbench::parseRequest(text)));
  } catch (const std::exception& error) {
    answer = workbench::errorAnswer(error);
  }
  fmt::print("{}\n", answer);
  const workbench::Json json = workbench::Json::parse(answer);
  return json["ok"] == false ? CouldNot : json.value("passed", true) ? Clean : Findings;
}

}  // namespace

void addAgent(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<AgentOptions>();
  CLI::App& command = *program.add_subcommand("agent", "Let an AI agent drive the app and record tests");
  std::vector<std::string> names{"start", "stop", "mcp"};
  for (const workbench::Operation& operation : workbench::operations()) names.emplace_back(operation.name);
  command.add_option("operation", options->operation, listOf(names))->required();
  command.add_option("arguments", options->arguments, "A JSON object, or - to read one from standard input")
      ->type_name("JSON");
  command.add_flag(servingFlag, options->serves)->group("");
  options->app.addTo(command);
  command.callback([options, &invocation] { invocation.status = runAgent(*options, invocation); });
}

}  // namespace uit::cli
