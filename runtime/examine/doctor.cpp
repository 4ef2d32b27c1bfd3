#include "runtime/examine/examine.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "common/model/excerpts.h"
#include "common/system/conventions.h"
#include "common/system/files.h"
#include "common/system/folders.h"
#include "common/system/removal.h"
#include "common/system/this_process.h"
#include "runtime/driver/driver.h"
#include "runtime/driver/installation.h"
#include "runtime/driver/waiting.h"
#include "runtime/suite/markup.h"

namespace uit {
namespace {

struct Finding {
  std::string cause;
  std::string remedy;
  // The words of the app or of Qt that show it.
  std::vector<std::string> proof;
};

struct Trial {
  std::optional<Failure> failure;
  std::string output;
  std::string qtVersion;
  bool showsAnything = false;
  bool lacksOpenGl = false;
};

constexpr const char* buildTheProbe =
    "build the probe with the app's Qt (cmake -DUIT_BUILD_COMPILER=OFF -DUIT_BUILD_RUNTIME=OFF "
    "-DCMAKE_PREFIX_PATH=QT), "
    "and set UIT_PROBE_DIR to that build's lib/uit";

// A line of output that has both `first` and `second` in it shows the cause.
struct Symptom {
  const char* first;
  const char* second;
  const char* cause;
  const char* remedy;
};

constexpr std::array symptoms{
    Symptom{"error while loading shared libraries", "", "a library that the app needs is missing",
            "install it, or set LD_LIBRARY_PATH in `env` under [app] in uit.toml"},
    Symptom{"ModuleNotFoundError", "", "a Python module that the app needs is missing",
            "install it, or name the Python of the app's virtual environment"},
    Symptom{"could not connect to display", "", "the app asks for a display, and there is none",
            "let QT_QPA_PLATFORM choose the app's platform, or run `xvfb-run uit run --headed`"},
    Symptom{
        "Could not find the Qt platform plugin", "", "the app's Qt lacks the platform plugin",
        "install it (qt6-qpa-plugins on Debian), or copy libqoffscreen.so from the app's Qt to its platforms folder, "
        "or run with --headed"},
    Symptom{"Could not load the Qt platform plugin", "", "the app's Qt cannot load its platform plugin",
            "run the app with QT_DEBUG_PLUGINS=1 to see which library that plugin lacks"},
    Symptom{"Running as root without --no-sandbox", "", "the app's Chromium refuses to run as root with its sandbox",
            "run uit as another user; or, for pages that you trust, set QTWEBENGINE_DISABLE_SANDBOX = \"1\" in `env` "
            "under [app] in uit.toml"},
    Symptom{"uit_probe", "incompatible Qt library", "the probe was built for a newer Qt than the app's", buildTheProbe},
    Symptom{"uit_probe", "version `Qt_6", "the probe was built for a newer Qt than the app's", buildTheProbe},
    Symptom{"uit_probe", "Cannot load library", "the app's Qt cannot load the probe", buildTheProbe},
};

Trial tryToDrive(Settings settings) {
  Trial trial;
  settings.evidenceFolder = makePrivateFolder("uit-doctor");
  const std::unique_ptr<Driver> driver = makeDriver(settings);
  try {
    driver->call({.verb = "start", .timeout = settings.stepTimeout, .isDiagnosis = true});
    trial.showsAnything = !awaitScreen(*driver, settings.stepTimeout).empty();
    trial.lacksOpenGl = driver->ask(wire::DescribeDisplayNeeds{}, settings.stepTimeout).lacksOpenGl;
    trial.qtVersion = driver->qtVersion();
  } catch (const Failure& failure) {
    trial.failure = failure;
    if (const std::string file = driver->collectEvidence().output; !file.empty()) trial.output = contentsOfFile(file);
  }
  removeFolder(settings.evidenceFolder);
  return trial;
}

std::optional<Finding> findingIn(const std::string& output) {
  for (const Symptom& symptom : symptoms) {
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
      if (line.find(symptom.first) == std::string::npos || line.find(symptom.second) == std::string::npos) continue;
      return Finding{symptom.cause, symptom.remedy, {"the app wrote: " + abridged(line, 400)}};
    }
  }
  return std::nullopt;
}

// What the program's own file says, for an app that ended before it could be looked at.
std::optional<Finding> findingInProgram(const std::string& program) {
  std::string bytes;
  try {
    bytes = contentsOfFile(pathOfProgram(program));
  } catch (const Failure&) {
    return std::nullopt;
  }
  const auto holds = [&](std::string_view text) {
    return bytes.starts_with(onWindows ? "MZ" : "\177ELF") && bytes.find(text) != std::string::npos;
  };
  if (holds(qtFileName("Qt6Core") + librarySuffix)) return std::nullopt;
  if (holds(qtFileName("Qt5Core") + librarySuffix))
    return Finding{"the app uses Qt 5", "uit drives Qt 6 apps only: build the app with Qt 6"};
  if (holds("no Qt platform plugin could be initialized")) {
    return Finding{"the app's Qt is linked statically, so it cannot load the probe",
                   "test a build that links Qt 6 dynamically"};
  }
  return std::nullopt;
}

Finding diagnose(Settings settings, const Failure& failure, const std::string& output) {
  if (auto finding = settings.host.empty() ? findingInProgram(settings.command.front()) : std::nullopt) return *finding;
  if (auto finding = findingIn(output)) return *finding;
  if (failure.message.find("STATUS_DLL_NOT_FOUND") != std::string::npos)
    return {
        "a library that the app needs is missing", "put its folder on the PATH, or run windeployqt", {failure.message}};
  if (output.find(wire::pluginKey) != std::string::npos) {
    // Qt has said that it has no such plugin, and says why only when asked.
    settings.environment.emplace_back("QT_DEBUG_PLUGINS", "1");
    if (auto finding = findingIn(tryToDrive(settings).output)) {
      finding->proof.push_back(failure.message);
      return *finding;
    }
  }
  return {failure.message, "", failure.notes};
}

constexpr const char* chooseX11 = R"(set display = "x11" under [app] in uit.toml, or pass --display x11)";

bool worksOnX11(Settings settings) {
  if (onWindows || settings.headed || std::exchange(settings.onX11, true)) return false;
  return !tryToDrive(settings).failure;
}

int report(const Finding& finding) {
  std::string text = "problem: " + finding.cause + "\n";
  for (const std::string& line : finding.proof) text += "  " + line + "\n";
  if (!finding.remedy.empty()) text += "what to do: " + finding.remedy + "\n";
  fmt::print("{}", suite::withVisibleControls(text));
  return 1;
}

}  // namespace

bool mayNeedX11(const Failure& failure) {
  const auto signs = {"OpenGL", "RHI", "connect to display", "platform plugin"};
  return std::ranges::any_of(failure.notes, [&](const std::string& note) {
    return std::ranges::any_of(signs, [&](const char* sign) { return note.find(sign) != std::string::npos; });
  });
}

int runDoctor(const Settings& settings) {
  for (const std::string& part :
       {supportFolder() + (onWindows ? "/preload" : "/uit-keeper"), probeFolder() + "/plugins/generic"}) {
    if (!isExecutable(part)) return report({part + " is missing", "install uit again, or correct UIT_PROBE_DIR"});
  }
  if (settings.host.empty()) fmt::print("ok: the probe is in {}\n", probeFolder());
  if (settings.command.empty()) {
    fmt::print("No app is named. To examine one: uit doctor -- APP\n");
    return 0;
  }
  const Trial trial = tryToDrive(settings);
  if (driversAreInterrupted()) return 2;
  if (trial.failure && mayNeedX11(*trial.failure) && worksOnX11(settings))
    return report({"the app cannot start offscreen, but can on uit's own X server", chooseX11});
  if (trial.failure) return report(diagnose(settings, *trial.failure, trial.output));
  fmt::print("ok: the app starts with Qt {}, and the probe answers\n", trial.qtVersion);
  if (trial.lacksOpenGl)
    fmt::print("note: part of its window needs OpenGL, and is blank here; to draw it, {}\n", chooseX11);
  fmt::print("{}\nuit can drive this app.\n", trial.showsAnything
                                                  ? "ok: it shows a window"
                                                  : "note: it shows no window, so only `object` targets will be found");
  return 0;
}

}  // namespace uit
