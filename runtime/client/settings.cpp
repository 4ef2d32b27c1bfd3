#include <uit/failure.h>
#include <uit/operations.h>
#include <uit/settings.h>

#include <cstdlib>
#include <filesystem>
#include <sstream>

#include "common/model/combination.h"

#include "common/model/paths.h"
#include "runtime/driver/host_command.h"

namespace uit {
namespace {

std::vector<std::string>& chosenApp() {
  static std::vector<std::string> command;
  return command;
}

// Several are separated by commas.
void takeListFrom(const char* variable, std::optional<std::string> (*parse)(std::string_view), const char* form,
                  std::vector<std::string>& list) {
  const char* text = std::getenv(variable);
  if (!text || *text == '\0') return;
  list.clear();
  std::istringstream entries(text);
  for (std::string entry; std::getline(entries >> std::ws, entry, ',');) {
    const std::optional<std::string> parsed = parse(entry);
    if (!parsed)
      throw Failure(Reason::BadInput, std::string(variable) + " has " + spellText(entry) + ", but takes " + form);
    list.push_back(*parsed);
  }
}

}  // namespace

void setApp(std::vector<std::string> command) { chosenApp() = std::move(command); }

bool environmentIsStrict() {
  const char* strict = std::getenv("UIT_STRICT");
  return strict && strict == std::string_view("1");
}

Settings testSettings(Settings settings) {
  settings.incidents.strict = settings.incidents.strict || environmentIsStrict();
  if (!chosenApp().empty()) settings.command = chosenApp();
  if (const char* app = std::getenv("UIT_APP")) settings.command = {app};
  if (const char* timeout = std::getenv("UIT_TIMEOUT_MS")) {
    settings.stepTimeout = op::multiply({Duration(1000), op::toInt({timeout})}).get<Duration>();
  }
  if (const char* update = std::getenv("UIT_UPDATE_SNAPSHOTS"))
    settings.updateSnapshots = update == std::string_view("1");
  if (const char* host = std::getenv("UIT_HOST")) settings.host = hostCommandIn(host);
  takeListFrom("UIT_LANGUAGE", languageIn, languageForm, settings.languages);
  takeListFrom("UIT_SCREEN", screenIn, screenForm, settings.screens);
  if (const char* headed = std::getenv("UIT_HEADED")) settings.headed = headed == std::string_view("1");
  return settings;
}

Text environmentVariable(const Text& name) {
  if (const char* value = std::getenv(name.c_str())) return value;
  throw Failure(Reason::BadInput, "the environment variable " + name + " is not set");
}

std::vector<std::string> appCommand(const std::string& folder, std::vector<std::string> command) {
  if (!command.empty() && hasFolder(command[0])) {
    command[0] = (std::filesystem::path(folder) / command[0]).lexically_normal().generic_string();
  }
  return command;
}

}  // namespace uit
