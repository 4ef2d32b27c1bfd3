#include "tools/uit/loading.h"

#include "tools/uit/findings.h"

namespace uit::cli {

std::vector<LoadedTest> loadTests(Project& project, const std::vector<std::string>& paths) {
  std::vector<Input> inputs = project.expand(paths);
  std::erase_if(inputs, [](const Input& input) { return input.kind() == FileKind::Vocabulary; });
  const std::vector<check::Checked> results = project.checkFiles(inputs);
  const std::vector<Diagnostic> diagnostics = diagnosticsOf(results);
  printDiagnostics(diagnostics);
  if (hasErrors(diagnostics)) throw Refusal("no test was run, as not all of them compile");
  std::vector<LoadedTest> tests;
  for (const check::Checked& result : results) {
    const Config& config = project.configOf(result.plan->file);
    for (const plan::Test& test : result.plan->tests) tests.push_back({result.plan, &test, &config});
  }
  return tests;
}

void loadPlugins(Plugins& plugins, const LoadedTest& test) {
  if (!test.test->hasTag("skip")) plugins.load(plan::stepsReached(*test.script, *test.test), test.config->plugins);
}

Settings settingsFor(const plan::Script* script, const Config& config, const Invocation& invocation) {
  Settings settings{.command = config.command, .environment = config.environment};
  if (invocation.app) {
    settings.command = *invocation.app;
  } else if (script && !script->app.empty()) {
    settings.command = appCommand(*script);
  }
  settings.stepTimeout = config.stepTimeout.value_or(settings.stepTimeout);
  settings.testTimeout = config.testTimeout.value_or(settings.testTimeout);
  return settings;
}

}  // namespace uit::cli
