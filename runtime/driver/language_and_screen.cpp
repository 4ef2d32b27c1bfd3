#include "runtime/driver/language_and_screen.h"

#include <fmt/format.h>
#include <uit/failure.h>

#include <cmath>
#include <filesystem>
#include <map>
#include <mutex>

#include "common/model/combination.h"
#include "common/system/files.h"
#include "runtime/wire/variables.h"

namespace uit {
namespace {

ScreenSize screenOf(const Settings& settings) {
  if (settings.screen.empty()) return {};
  if (settings.headed)
    throw Failure(Reason::BadInput, "a test that shows on your display has your screen, and no other");
  if (const std::optional<ScreenSize> size = screenSizeIn(settings.screen)) return *size;
  throw Failure(Reason::BadInput,
                fmt::format("the screen is {}, but must be {}", spellText(settings.screen), screenForm));
}

std::vector<std::string> searchForTextIds(const std::filesystem::path& source) {
  std::vector<std::string> files;
  std::error_code none;
  const auto consider = [&](const std::filesystem::path& path) {
    if (path.extension() != ".ts" || !is_regular_file(path, none)) return;
    const std::string content = contentsOfFile(path.generic_string());
    // TypeScript has the same extension.
    if (content.find("<TS") != std::string::npos && content.find(" id=") != std::string::npos)
      files.push_back(path.generic_string());
  };
  consider(source);
  const auto options = std::filesystem::directory_options::skip_permission_denied;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source, options, none)) consider(entry.path());
  return files;
}

}  // namespace

Environment variablesForLanguageAndScreen(const Settings& settings) {
  Environment variables;
  if (const double scale = screenOf(settings).scale; scale != 1) variables["QT_SCALE_FACTOR"] = fmt::to_string(scale);
  if (settings.language.empty()) return variables;
  const std::optional<std::string> language = languageIn(settings.language);
  if (!language)
    throw Failure(Reason::BadInput,
                  fmt::format("the language is {}, but must be {}", spellText(settings.language), languageForm));
  variables[wire::languageVariable] = *language;
  // Unlike LANG, this leaves the formats of numbers and dates alone, and needs no installed locale.
  if (*language != "pseudo") variables["LANGUAGE"] = *language;
  return variables;
}

std::string screenDescription(const Settings& settings) {
  const ScreenSize size = screenOf(settings);
  return fmt::format(R"({{"screens": [{{"name": "uit", "x": 0, "y": 0, "width": {}, "height": {},
  "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}}]}})",
                     std::lround(size.width * size.scale), std::lround(size.height * size.scale));
}

std::vector<std::string> filesWithTextIds(const std::vector<std::string>& sources) {
  static std::mutex mutex;
  static std::map<std::string, std::vector<std::string>> searched;
  const std::lock_guard lock(mutex);
  std::vector<std::string> files;
  for (const std::string& source : sources) {
    if (!searched.contains(source)) searched.emplace(source, searchForTextIds(source));
    files.insert(files.end(), searched[source].begin(), searched[source].end());
  }
  return files;
}

wire::LearnSourceTexts sourceTextsIn(const std::vector<std::string>& sources) {
  wire::LearnSourceTexts message;
  for (const std::string& file : filesWithTextIds(sources)) message.files.push_back({contentsOfFile(file)});
  return message;
}

void throwNothingTranslated(const std::string& language) {
  throw Failure(Reason::BadInput, "the app translated nothing, so it was not tested in the language " + language,
                {language == "pseudo" ? "none of its texts goes through tr()"
                                      : "it has no translation for that language, or does not load the one that "
                                        "QLocale().uiLanguages() names"});
}

}  // namespace uit
