// uit dap.
#include <CLI/CLI.hpp>

#include "common/system/standard_output.h"
#include "compiler/lsp/protocol.h"
#include "compiler/lsp/transport.h"
#include "runtime/driver/waiting.h"
#include "runtime/suite/suite.h"
#include "tools/uit/app_options.h"
#include "workbench/dap/adapter.h"

namespace uit::cli {
namespace {

int serveDebugger(const AppOptions& options, const Invocation& invocation) {
  options.validate();
  suite::handleInterruptions();
  std::FILE* client = takeOverStandardOutput();
  const auto send = [client](const std::string& body) {
    std::fputs(fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body).c_str(), client);
    std::fflush(client);
  };
  const auto settingsOf = [&](const plan::Script& script, const Config& config, const Path& app, bool headed) {
    Invocation launched = invocation;
    if (!app.empty()) launched.app = anchorCommand(app, std::filesystem::current_path());
    AppOptions shown = options;
    shown.headed = shown.headed || headed;
    shown.validate();
    Settings settings = shown.applyTo(settingsFor(&script, config, launched));
    settings.incidents.strict = settings.incidents.strict || environmentIsStrict();
    return settings;
  };
  dap::Adapter adapter(invocation.configFile, {send, settingsOf, makeDriver, interruptDrivers});
  // The adapter interrupts its own test at a `terminate`, and must still take the `disconnect` after that.
  constexpr std::chrono::milliseconds timeToNoticeInterruption(100);
  constexpr std::chrono::seconds timeToDisconnect(2);
  for (lsp::Transport transport;;) {
    const bool isEnding = driversAreInterrupted();
    if (!transport.waitForInput(isEnding ? timeToDisconnect : timeToNoticeInterruption)) {
      if (isEnding) return Clean;
      continue;
    }
    try {
      const std::optional<std::string> message = transport.read();
      if (!message || !adapter.take(*message)) return Clean;
    } catch (const lsp::Error& error) {
      adapter.complain(error.what());
    }
  }
}

}  // namespace

void addDap(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<AppOptions>();
  CLI::App& command = *program.add_subcommand("dap", "Serve an editor's debugger, on standard input and output");
  options->addTo(command);
  command.callback([options, &invocation] { invocation.status = serveDebugger(*options, invocation); });
}

}  // namespace uit::cli
