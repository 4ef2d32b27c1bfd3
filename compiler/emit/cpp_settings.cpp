#include "compiler/emit/cpp_settings.h"

#include "compiler/emit/cpp_expressions.h"
#include "compiler/source/source_file.h"

namespace uit::emit {
namespace {

class SettingsWriter {
 public:
  void set(const std::string& member, const Cpp& value) {
    statements.push_back(Cpp::spaced("settings." + member + " =", value));
  }
  void append(const std::string& member, std::vector<Cpp> arguments) {
    statements.push_back(Cpp::call("settings." + member + ".emplace_back", std::move(arguments)));
  }

  void addCommand(const plan::Script& script, const CppDefaults& defaults) {
    std::vector<Cpp> words;
    words.reserve(script.app.size());
    for (const plan::ExprPtr& word : script.app) words.push_back(cppExpression(*word));
    const std::string folder = folderOf(script.file);
    if (!words.empty()) {
      set("command", Cpp::call("uit::appCommand", {Cpp::string(folder), Cpp::list("uit::Path{", words, "}")}));
    } else if (!defaults.command.empty()) {
      set("command", cppLiteral(defaults.command, {plan::Type::Path}));
    }
  }

  // The tests of a script share their settings, so each hides the secrets of all.
  void addSecrets(const plan::Script& script) {
    std::set<std::string> names;
    for (const plan::Test& test : script.tests) {
      for (std::string& name : plan::secretsReached(script, test)) names.insert(std::move(name));
    }
    for (const std::string& name : names) append("secrets", {Cpp::string(name)});
  }

  void addIncidents(const IncidentRules& rules) {
#define UIT_INCIDENT_ENUMERATOR(enumerator, name, level) {IncidentKind::enumerator, #enumerator},
    static const std::map<IncidentKind, std::string> kinds{UIT_INCIDENT_KINDS(UIT_INCIDENT_ENUMERATOR)};
#undef UIT_INCIDENT_ENUMERATOR
    static const std::map<IncidentLevel, std::string> levels{
        {IncidentLevel::Off, "Off"}, {IncidentLevel::Note, "Note"}, {IncidentLevel::Error, "Error"}};
    if (rules.strict) set("incidents.strict", "true");
    for (const auto& [kind, level] : rules.levels)
      append("incidents.levels", {"uit::IncidentKind::" + kinds.at(kind), "uit::IncidentLevel::" + levels.at(level)});
    for (const std::string& pattern : rules.ignore) append("incidents.ignore", {Cpp::string(pattern)});
  }

  std::vector<Cpp> statements;
};

}  // namespace

std::vector<Cpp> cppSettings(const plan::Script& script, const CppDefaults& defaults) {
  SettingsWriter out;
  out.addCommand(script, defaults);
  for (const auto& [name, value] : defaults.environment)
    out.append("environment", {Cpp::string(name), Cpp::string(value)});
  if (defaults.stepTimeout) out.set("stepTimeout", cppLiteral(*defaults.stepTimeout, {}));
  if (defaults.testTimeout) out.set("testTimeout", cppLiteral(*defaults.testTimeout, {}));
  if (defaults.onX11) out.set("onX11", "true");
  if (!defaults.font.empty()) out.set("font", Cpp::string(defaults.font));
  if (defaults.skipsAnimations) out.set("skipsAnimations", "true");
  if (defaults.killsApp) out.set("killsApp", "true");
  for (const auto& [member, values] : defaults.lists) {
    for (const std::string& value : values) out.append(member, {Cpp::string(value)});
  }
  out.addIncidents(defaults.incidents);
  out.addSecrets(script);
  return std::move(out.statements);
}

}  // namespace uit::emit
