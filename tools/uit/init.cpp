// uit init.
#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "common/model/paths.h"
#include "common/system/files.h"
#include "compiler/lint/source_names.h"
#include "runtime/examine/examine.h"
#include "runtime/suite/markup.h"
#include "runtime/suite/report.h"
#include "runtime/suite/suite.h"
#include "tools/uit/app_options.h"

namespace uit::cli {
namespace {

constexpr const char* firstTestFile = "uitest/first.uit";

// With paths from the working folder, so that the project can be moved.
std::string commandInToml(const std::vector<std::string>& command) {
  std::vector<std::string> words;
  for (const std::string& word : command) {
    std::string path = isRooted(word) ? suite::pathWithin(".", word) : word;
    if (path != word && path.find('/') == std::string::npos) path.insert(0, "./");
    words.push_back(nlohmann::json(path).dump());  // A JSON string is a TOML string.
  }
  return fmt::format("command = [{}]\n", fmt::join(words, ", "));
}

// A first test must not take an error box for the app's normal start.
std::string withoutAlerts(const std::string& tree, Driver& driver) {
  driver.lookForOpenAlerts();
  bool hasAlert = false;
  for (const Incident& incident : driver.incidents()) {
    if (incident.kind != IncidentKind::OpenAlert) continue;
    hasAlert = true;
    fmt::print(stderr,
               "warning: the app starts with an error or warning box, so the test fails until that is mended\n  {}\n",
               suite::withVisibleControls(incident.message));
  }
  return hasAlert ? "" : tree;
}

// These rules are notes unless a project asks for more, since they came after a release.
std::string lintInToml() {
  std::string text =
      "# With the app's source, `uit lint` finds what has been renamed.\n# sources = [\"src\"]\n\n[lint]\n";
  for (const Code rule : lint::rulesOfSource) {
    if (kindOf(rule).severity == Severity::Note) text += fmt::format("{} = \"warning\"\n", kindOf(rule).name);
  }
  return text;
}

struct FirstLook {
  std::string test;
  wire::DisplayNeeds needs;
  bool onX11 = false;
};

// Throws Failure.
FirstLook firstLookAt(const Settings& settings) {
  const std::unique_ptr<Driver> driver = makeDriver(settings);
  const std::string tree = awaitScreen(*driver, settings.stepTimeout);
  const std::string sandbox = std::filesystem::path(driver->homeFolder()).parent_path().filename().generic_string();
  return {firstTestOf(withoutAlerts(tree, *driver), sandbox),
          driver->ask(wire::DescribeDisplayNeeds{}, settings.stepTimeout), settings.onX11};
}

std::optional<FirstLook> firstLookOnX11(Settings settings) {
  if (settings.headed || std::exchange(settings.onX11, true)) return std::nullopt;
  try {
    return firstLookAt(settings);
  } catch (const Failure& failure) {
    fmt::print(stderr, "warning: the app seems to need display = \"x11\", but {}\n",
               suite::withVisibleControls(failure.message));
    return std::nullopt;
  }
}

FirstLook firstLookOnWorkingDisplay(const Settings& settings) {
  try {
    const FirstLook look = firstLookAt(settings);
    return look.needs.lacksOpenGl ? firstLookOnX11(settings).value_or(look) : look;
  } catch (const Failure& failure) {
    if (const auto look = mayNeedX11(failure) ? firstLookOnX11(settings) : std::nullopt) return *look;
    throw refusalFor(failure);
  }
}

int initProject(const AppOptions& options, const Invocation& invocation) {
  for (const char* file : {"uit.toml", firstTestFile}) {
    if (std::filesystem::exists(file)) throw Refusal(fmt::format("{} exists already, so nothing was written", file));
  }
  std::string app = "# command = [\"build/my-app\"]\n";
  std::string font = "DejaVu Sans";
  std::string test =
      "# Name your app in uit.toml; `uit inspect` then lists what a step can name.\n\n"
      "test \"A test has a folder of its own\"\n  Write \"Hello\" to the file \"note.txt\"\n"
      "  check the file \"note.txt\" contains \"Hello\"\nend\n";
  if (invocation.app) {
    options.validate();
    suite::handleInterruptions();
    Settings settings = options.applyTo({.command = *invocation.app});
    settings.skipsAnimations = options.animations != "real";
    const FirstLook look = firstLookOnWorkingDisplay(settings);
    test = look.test;
    if (!look.needs.defaultFont.empty()) font = look.needs.defaultFont;
    app = commandInToml(settings.command) + (look.onX11 ? "display = \"x11\"\n" : "");
    if (!settings.host.empty()) app += "host = " + nlohmann::json(settings.host).dump() + "\n";
  }
  app += fmt::format("font = {}\nanimations = \"{}\"\n", nlohmann::json(font).dump(),
                     options.animations.empty() ? "skip" : options.animations);
  replaceFile(firstTestFile, test);
  replaceFile("uit.toml", "tests = [\"uitest\"]\nstrict = true\n" + lintInToml() + "\n[app]\n" + app);
  fmt::print("Wrote uit.toml and {}.\n  uit run       runs the test\n  uit inspect   lists what the app shows\n",
             firstTestFile);
  return Clean;
}

}  // namespace

void addInit(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<AppOptions>();
  CLI::App& command =
      *program.add_subcommand("init", "Write uit.toml and a first test; the app's command may follow --");
  options->addWithoutAttachTo(command);
  command.callback([options, &invocation] { invocation.status = initProject(*options, invocation); });
}

}  // namespace uit::cli
