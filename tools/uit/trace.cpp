// uit trace, which uit_add_vocabulary() runs.
#include <CLI/CLI.hpp>

#include "common/system/this_process.h"
#include "tools/uit/commands.h"
#include "workbench/traces.h"

namespace uit::cli {
namespace {

constexpr const char* orderFlag = "--one-step";

struct TraceOptions {
  std::string plugin;
  std::vector<std::string> files;
  std::optional<workbench::TraceOrder> order;
};

void trace(const TraceOptions& options, const Invocation& invocation) {
  Project project(invocation.configFile);
  std::vector<const plan::Vocabulary*> vocabularies;
  for (const std::string& file : options.files) {
    for (const plan::Vocabulary* each : project.libraryOf(file)->vocabularies()) {
      if (std::filesystem::equivalent(each->file, file)) vocabularies.push_back(each);
    }
  }
  if (options.order) return workbench::traceHere(vocabularies, options.plugin, *options.order);
  std::vector<std::string> tracer{ownProgram(), "trace", "--plugin=" + options.plugin};
  for (const std::string& file : options.files) tracer.push_back(std::filesystem::absolute(file).generic_string());
  if (!invocation.configFile.empty()) tracer.push_back("--config=" + invocation.configFile);
  tracer.emplace_back(orderFlag);
  for (const std::string& reason : workbench::writeTraces(vocabularies, options.plugin, tracer))
    fmt::print("note: {}\n", reason);
}

}  // namespace

void addTrace(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<TraceOptions>();
  CLI::App& command =
      *program.add_subcommand("trace", "Derive the patterns of a plugin's `code` steps, by running them");
  command.add_option("vocabulary", options->files, "The .uitv files")->type_name("FILE")->required();
  command.add_option("--plugin", options->plugin, "The library with the bodies")->type_name("FILE")->required();
  command
      .add_option_function<workbench::TraceOrder>(
          orderFlag, [options](const workbench::TraceOrder& order) { options->order = order; })
      ->group("");
  command.callback([options, &invocation] { trace(*options, invocation); });
}

}  // namespace uit::cli
