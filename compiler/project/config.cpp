#include "compiler/project/config.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <toml++/toml.h>

#include <cmath>

#include "common/model/combination.h"
#include "common/model/desktop_variables.h"
#include "common/model/paths.h"
#include "common/pattern/pattern.h"
#include "common/system/conventions.h"
#include "compiler/diagnostics/nearest.h"
#include "compiler/diagnostics/readable.h"

namespace uit {
namespace {

class ConfigReader {
 public:
  explicit ConfigReader(const SourceFile& source) : source_(source) {
    config_.file = absolutePath(source.path());
    config_.folder = folderOf(source.path());
  }

  Config read() {
    const toml::table root = parse();
    expectKeys(root, {"tests", "vocabularies", "plugins", "sources", "timeout", "test_timeout", "strict", "app",
                      "incidents", "lint", "languages", "screens"});
    config_.tests = paths(root, "tests");
    config_.vocabularies = paths(root, "vocabularies");
    config_.plugins = libraries(root, "plugins");
    config_.sources = paths(root, "sources");
    config_.languages = textsOfForm(root, "languages", languageIn, languageForm);
    config_.screens = textsOfForm(root, "screens", screenIn, screenForm);
    config_.stepTimeout = duration(root, "timeout");
    config_.testTimeout = duration(root, "test_timeout");
    if (const toml::table* app = table(root, "app")) readApp(*app);
    config_.incidents.strict = flag(root, "strict");
    if (const toml::table* incidents = table(root, "incidents")) readIncidents(*incidents);
    if (const toml::table* lint = table(root, "lint")) readLint(*lint);
    return config_;
  }

 private:
  [[noreturn]] void refuse(const toml::source_region& place, std::string_view message) const {
    throw Refusal(fmt::format("{}:{}:{}: {}", source_.path(), place.begin.line, place.begin.column, message));
  }

  toml::table parse() const {
    try {
      return toml::parse(source_.text());
    } catch (const toml::parse_error& error) {
      const int number = std::clamp(static_cast<int>(error.source().begin.line), 1, source_.lineCount());
      const llvm::StringRef line = source_.text(source_.lineRange(number));
      const char* advice = line.contains("“") || line.contains("”") ? "; TOML has straight quotes, not typographic ones"
                           : line.contains("\u00A0")                ? "; this line has a no-break space"
                           : line.contains('\\')                    ? "; in single quotes a backslash is plain"
                                                                    : "";
      refuse(error.source(), fmt::format("this is not TOML: {}{}", error.description(), advice));
    }
  }

  void expectKeys(const toml::table& table, const std::vector<std::string>& known) const {
    for (const auto& [key, value] : table) {
      if (llvm::is_contained(known, key.str())) continue;
      const std::optional<std::string> meant = nearest(key.str(), known);
      refuse(key.source(), fmt::format("{} is not a setting{} The settings here are {}", excerpt(key.str()),
                                       meant ? "; did you mean " + *meant + "?" : ".", listOf(known, "and")));
    }
  }

  const toml::table* table(const toml::table& parent, std::string_view key) const {
    const toml::node* node = parent.get(key);
    if (node && !node->is_table()) refuse(node->source(), fmt::format("{} must be a table", key));
    return node ? node->as_table() : nullptr;
  }

  std::vector<std::string> texts(const toml::table& table, std::string_view key) const {
    const toml::node* node = table.get(key);
    if (!node) return {};
    const toml::array* array = node->as_array();
    if (!array || !(array->empty() || array->is_homogeneous<std::string>())) {
      refuse(node->source(), fmt::format(R"({0} must be a list of strings, as in {0} = ["a", "b"])", key));
    }
    std::vector<std::string> values;
    for (const toml::node& element : *array) values.push_back(**element.as_string());
    return values;
  }

  std::vector<std::string> textsOfForm(const toml::table& table, std::string_view key,
                                       std::optional<std::string> (*parse)(std::string_view), const char* form) const {
    std::vector<std::string> values = texts(table, key);
    for (std::string& value : values) {
      const std::optional<std::string> parsed = parse(value);
      if (!parsed)
        refuse(table.get(key)->source(), fmt::format("{} has {}, but each must be {}", key, spellText(value), form));
      value = *parsed;
    }
    return values;
  }

  std::vector<std::string> paths(const toml::table& table, std::string_view key) const {
    std::vector<std::string> values = texts(table, key);
    for (std::string& value : values)
      value = (std::filesystem::path(config_.folder) / value).lexically_normal().generic_string();
    return values;
  }

  // With this system's suffix in place of another's, so that one uit.toml serves both.
  std::vector<std::string> libraries(const toml::table& table, std::string_view key) const {
    std::vector<std::string> files = paths(table, key);
    for (std::string& file : files) {
      if (file.ends_with(onWindows ? ".so" : ".dll")) file.replace(file.rfind('.'), std::string::npos, librarySuffix);
    }
    return files;
  }

  std::optional<Duration> duration(const toml::table& table, std::string_view key) const {
    const toml::node* node = table.get(key);
    if (!node) return std::nullopt;
    const std::optional<Duration> value = parseDuration(node->value_or(std::string_view()));
    if (!value)
      refuse(node->source(), fmt::format(R"({} must be a duration in quotes: "500 ms", "30 s" or "2 min")", key));
    return value;
  }

  bool flag(const toml::table& table, std::string_view key) const {
    const toml::node* node = table.get(key);
    if (node && !node->is_boolean())
      refuse(node->source(), fmt::format("{} must be true or false, with no quotes", key));
    return node && node->value_or(false);
  }

  // Nothing if the key is not there.
  std::optional<std::string> choice(const toml::table& table, std::string_view key,
                                    const std::vector<std::string>& words) const {
    const toml::node* node = table.get(key);
    if (!node) return std::nullopt;
    if (std::string word = node->value_or(std::string()); llvm::is_contained(words, word)) return word;
    std::vector<std::string> spelt;
    std::ranges::transform(words, std::back_inserter(spelt), [](const std::string& word) { return spellText(word); });
    refuse(node->source(), fmt::format("{} must be {}", key, listOf(spelt, "or")));
  }

  void readIncidents(const toml::table& incidents) {
    static const std::map<std::string, IncidentLevel> levels{
        {"off", IncidentLevel::Off}, {"note", IncidentLevel::Note}, {"error", IncidentLevel::Error}};
    std::vector<std::string> keys{"ignore"};
    for (const IncidentKind kind : allIncidentKinds) {
      if (const auto level = choice(incidents, keys.emplace_back(incidentName(kind)), {"off", "note", "error"}))
        config_.incidents.levels.emplace_back(kind, levels.at(*level));
    }
    expectKeys(incidents, keys);
    config_.incidents.ignore = texts(incidents, "ignore");
    for (const std::string& source : config_.incidents.ignore) {
      if (const Pattern pattern(source); pattern.fault()) {
        refuse(incidents.get("ignore")->source(),
               fmt::format("{} is not a regular expression: {}", spellText(source), *pattern.fault()));
      }
    }
  }

  void readApp(const toml::table& app) {
    expectKeys(app, {"command", "env", "end", "input", "tray", "host", "adapters", "display", "font", "animations"});
    config_.host = texts(app, "host");
    // The arguments of the command are not paths on this machine.
    if (!config_.host.empty()) config_.host.front() = anchorCommand({config_.host.front()}, config_.folder).front();
    config_.onX11 = choice(app, "display", {"offscreen", "x11"}) == "x11";
    config_.skipsAnimations = choice(app, "animations", {"real", "skip"}) == "skip";
    if (const toml::node* font = app.get("font")) {
      config_.font = font->value_or(std::string());
      if (config_.font.empty())
        refuse(font->source(), R"(font must be a family's name in quotes, such as "DejaVu Sans")");
    }
    config_.killsApp = choice(app, "end", {"exit", "kill"}) == "kill";
    if (choice(app, "input", {"mouse", "touch"}) == "touch") config_.environment.emplace_back(touchVariable, "1");
    if (flag(app, "tray")) config_.environment.emplace_back(trayVariable, "1");
    config_.adapters = libraries(app, "adapters");
    config_.command = anchorCommand(texts(app, "command"), config_.folder);
    const toml::table* environment = table(app, "env");
    if (!environment) return;
    for (const auto& [name, value] : *environment) {
      if (!value.is_string()) refuse(value.source(), fmt::format("the value of {} must be a string", name.str()));
      config_.environment.emplace_back(name.str(), **value.as_string());
    }
  }

  void readLint(const toml::table& lint) {
    static const std::map<std::string_view, std::optional<Severity>> levels{
        {"off", std::nullopt}, {"note", Severity::Note}, {"warning", Severity::Warning}, {"error", Severity::Error}};
    std::vector<std::string> keys{"known_labels"};
    for (const DiagnosticKind& kind : diagnosticKinds()) {
      if (kind.severity == Severity::Error) continue;
      if (const auto level = choice(lint, keys.emplace_back(kind.name), {"off", "note", "warning", "error"}))
        config_.lintLevels[kind.code] = levels.at(*level);
    }
    expectKeys(lint, keys);
    config_.knownLabels = texts(lint, "known_labels");
  }

  const SourceFile& source_;
  Config config_;
};

}  // namespace

Config parseConfig(const SourcePtr& source) {
  Diagnostics diagnostics(source);
  if (expectReadable(diagnostics)) return ConfigReader(*source).read();
  const Diagnostic& error = diagnostics.all()[0];
  throw Refusal(source->placeOf(error.range) + ": " + error.message);
}

std::optional<Duration> parseDuration(std::string_view text) {
  const llvm::StringRef digits =
      llvm::StringRef(text).trim().take_while([](char c) { return llvm::isDigit(c) || c == '.'; });
  const std::string unit = llvm::StringRef(text).trim().drop_front(digits.size()).trim().lower();
  const double scale = llvm::StringSwitch<double>(unit).Case("ms", 1e3).Case("s", 1e6).Case("min", 6e7).Default(0);
  double count = 0;
  if (scale == 0 || digits.empty() || !llvm::to_float(digits, count) || count * scale > 1e18) return std::nullopt;
  return Duration(std::llround(count * scale));
}

std::vector<std::string> anchorCommand(std::vector<std::string> command, const std::filesystem::path& folder) {
  for (std::string& word : command) {
    const std::filesystem::path path = (folder / word).lexically_normal();
    const bool hasSlash = hasFolder(word);
    std::error_code ignored;
    const bool isPath = &word == command.data() ? hasSlash
                        : hasSlash              ? exists(path, ignored)
                                                : is_regular_file(path, ignored);
    if (isPath && !std::filesystem::path(word).is_absolute()) word = path.generic_string();
  }
  return command;
}

}  // namespace uit
