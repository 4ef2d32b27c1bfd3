// The Debug Adapter Protocol, from the body of one message to the bodies of others.
#pragma once

#include "compiler/project/project.h"
#include "workbench/dap/stopped_test.h"

namespace uit::dap {

inline constexpr std::size_t requestLimit = std::size_t{4} << 20;

class Adapter {
 public:
  struct Surroundings {
    // Any thread may call this, but only one at a time does.
    std::function<void(const std::string& body)> send;
    // `app` is empty unless the launch names one.
    std::function<Settings(const plan::Script&, const Config&, const std::vector<std::string>& app, bool headed)>
        settingsOf;
    std::function<std::unique_ptr<Driver>(const Settings&)> makeDriver;
    std::function<void()> interrupt;
  };

  Adapter(std::string configFile, Surroundings surroundings)
      : project_(std::move(configFile)), surroundings_(std::move(surroundings)) {}

  // False after a `disconnect`. No message makes this throw.
  bool take(std::string_view message);
  // Tells the client of a message that has no request to be answered.
  void complain(const std::string& why);

 private:
  Json answer(const std::string& command, const Json& arguments);
  Json initialize(const Json& arguments);
  void launch(const Json& arguments);
  Json setBreakpoints(const Json& arguments);
  StoppedTest& stoppedTest();
  void startIfReady();

  void send(Json message);
  void sendEvent(const char* name, Json body);
  void sendOutput(const char* category, const std::string& text);
  void tellOfStop(const Stop& stop);
  void tellOfOutcome(const plan::Test& test, const Outcome& outcome);

  Project project_;
  const Surroundings surroundings_;
  Conventions client_;
  Breakpoints breakpoints_;
  std::mutex sending_;
  std::int64_t sequence_ = 0;

  std::optional<Launch> launch_;
  bool wasLaunched_ = false;
  bool isConfigured_ = false;
  bool isDisconnected_ = false;
  // What a request sets going must follow its response.
  std::function<void()> afterResponse_;
  std::optional<Debuggee> debuggee_;
  std::optional<StoppedTest> stoppedTest_;
};

}  // namespace uit::dap
