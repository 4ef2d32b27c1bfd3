#include <CLI/CLI.hpp>

#include "compiler/diagnostics/nearest.h"
#include "compiler/diagnostics/render.h"
#include "tools/uit/commands.h"

namespace uit::cli {
namespace {

void explain(const std::string& name) {
  std::vector<std::string> names;
  for (const DiagnosticKind& kind : diagnosticKinds()) {
    names.emplace_back(kind.name);
    if (name.empty()) fmt::print("{:<22} {}\n", kind.name, kind.page.substr(0, kind.page.find('\n')));
    if (kind.name == name) return fmt::print("{} ({})\n\n{}\n", kind.name, severityName(kind.severity), kind.page);
  }
  if (name.empty()) return;
  const std::optional<std::string> meant = nearest(name, names);
  throw Refusal(fmt::format("no diagnostic is named {}; {}", name,
                            meant ? "did you mean " + *meant + "?" : "`uit explain` lists them"));
}

}  // namespace

void addExplain(CLI::App& program, Invocation& /*invocation*/) {
  const auto name = std::make_shared<std::string>();
  CLI::App& command = *program.add_subcommand("explain", "Print the page of a diagnostic");
  command.add_option("name", *name, "Its name, as in [wrong-type]; with none, a list of all")->type_name("NAME");
  command.callback([name] { explain(*name); });
}

}  // namespace uit::cli
