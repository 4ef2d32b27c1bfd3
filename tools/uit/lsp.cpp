#include <CLI/CLI.hpp>

#include "compiler/lsp/server.h"
#include "tools/uit/commands.h"

namespace uit::cli {

void addLsp(CLI::App& program, Invocation& invocation) {
  CLI::App& command = *program.add_subcommand("lsp", "Serve an editor through the Language Server Protocol");
  command.add_flag("--stdio")->description("Changes nothing: standard input and output are the only channel");
  command.add_option("--clientProcessId")
      ->description("Changes nothing: the server ends when the editor closes its input")
      ->type_name("ID");
  command.callback([&invocation] { invocation.status = lsp::serve(invocation.configFile); });
}

}  // namespace uit::cli
