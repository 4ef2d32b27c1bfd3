#include "runtime/driver/environment.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>

#include "common/system/conventions.h"
#include "common/system/folders.h"
#include "common/system/profile.h"
#include "runtime/driver/sandbox.h"
#include "runtime/wire/wire.h"

namespace uit {
namespace {

bool differsByDesktop(std::string_view name) {
  // Each is the start of a variable's name.
  static constexpr std::array starts{"LC_",
                                     "QT_SCALE_",
                                     "QT_SCREEN_SCALE_",
                                     "QT_AUTO_SCREEN_",
                                     "QT_USE_PHYSICAL_DPI",
                                     "QT_QPA_PLATFORMTHEME",
                                     "QT_STYLE_OVERRIDE",
                                     "QT_IM_MODULE",
                                     "XMODIFIERS",
                                     "XDG_CURRENT_DESKTOP",
                                     "XDG_SESSION_DESKTOP",
                                     "DESKTOP_SESSION",
                                     "KDE_FULL_SESSION",
                                     "KDE_SESSION_",
                                     "GNOME_DESKTOP_SESSION_ID",
                                     "SESSION_MANAGER"};
  return name == "LANGUAGE" ||
         std::any_of(starts.begin(), starts.end(), [&](const char* start) { return name.starts_with(start); });
}

// Some things that programs need are found through the home and runtime folders, which are about to change.
void pinUserPaths(Environment& environment) {
  if (const auto data = environment.find("APPDATA"); onWindows && data != environment.end())
    environment.try_emplace("PYTHONUSERBASE", data->second + "\\Python");
  if (const auto home = environment.find("HOME"); home != environment.end()) {
    environment.try_emplace("XAUTHORITY", home->second + "/.Xauthority");
    environment.try_emplace("PYTHONUSERBASE", home->second + "/.local");
  }
  if (const auto display = environment.find("WAYLAND_DISPLAY"); display != environment.end()) {
    display->second = (std::filesystem::path(environment["XDG_RUNTIME_DIR"]) / display->second).generic_string();
  }
}

void putFirst(std::string& list, const std::string& entry, char separator) {
  list = list.empty() ? entry : entry + separator + list;
}

void addPreloads(Environment& environment, const std::string& folder) {
  std::set<std::string, std::greater<>> libraries;
  std::error_code none;
  for (const auto& entry : std::filesystem::directory_iterator(folder, none)) {
    if (entry.path().extension() == librarySuffix) libraries.insert(entry.path().generic_string());
  }
  for (const std::string& library : libraries) putFirst(environment[preloadVariable], library, pathListSeparator);
  // An app built with AddressSanitizer otherwise refuses to start behind a preloaded library.
  if (!libraries.empty()) putFirst(environment["ASAN_OPTIONS"], "verify_asan_link_order=0", ':');
}

}  // namespace

Environment isolatedEnvironment(const Sandbox& sandbox, bool headed) {
  Environment environment = ownEnvironment();
  std::erase_if(environment, [](const auto& variable) { return differsByDesktop(variable.first); });
  pinUserPaths(environment);

  Environment fixed{
      {"XDG_RUNTIME_DIR", sandbox.runtime()},
      {"PWD", sandbox.scratch()},
      {"UIT_SCRATCH", sandbox.scratch()},
      {"LANG", "C.UTF-8"},
      {"TZ", "UTC"},
      {"QT_ENABLE_HIGHDPI_SCALING", "0"},
      {"QT_FONT_DPI", "96"},
      // On a shared bus, two tests' apps would find each other, and the user's own copy.
      {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
      // What the app prints arrives at once, and here, not in the system's journal.
      {"QT_FORCE_STDERR_LOGGING", "1"},
      {"PYTHONUNBUFFERED", "1"},
  };
  if (!headed) {
    fixed["QT_QPA_PLATFORM"] = "offscreen";
    fixed["QT_QUICK_BACKEND"] = "software";
  }
  // Under Wayland, Qt 6.4's own input method crashes if the compositor has no keyboard.
  if (headed && !onWindows) fixed["QT_IM_MODULE"] = "compose";
  fixed.merge(variablesOfHome(sandbox.home(), sandbox.temporary()));
  fixed.merge(environment);
  return fixed;
}

Environment forOtherProgram(Environment environment, const Sandbox& sandbox) {
  // There, only the preloaded library can lead a program to its home.
  if (onWindows) addPreloads(environment, sandbox.probe() + "/preload");
  return environment;
}

void addProbe(Environment& environment, const std::string& folder) {
  putFirst(environment["QT_PLUGIN_PATH"], folder + "/plugins", pathListSeparator);
  putFirst(environment["QT_QPA_GENERIC_PLUGINS"], wire::pluginKey, ',');
  addPreloads(environment, folder + "/preload");
}

Environment withProbe(Environment environment, const Sandbox& sandbox, const std::string& socket) {
  environment[wire::socketVariable] = socket;
  addProbe(environment, sandbox.probe());
  if (const auto platform = environment.find("QT_QPA_PLATFORM");
      platform != environment.end() && platform->second == "offscreen") {
    platform->second += ":configfile=" + withoutColons(sandbox.screenFile());
    // There, that platform has no fonts of its own.
    if (onWindows) environment.try_emplace("QT_QPA_FONTDIR", environment["SYSTEMROOT"] + "/Fonts");
    environment.erase("DISPLAY");
    environment.erase("WAYLAND_DISPLAY");
  }
  return environment;
}

}  // namespace uit
