// The language and the screen that a test runs with.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace uit {

struct ScreenSize {
  // In logical pixels.
  int width = 1920;
  int height = 1080;
  double scale = 1;

  bool operator==(const ScreenSize&) const = default;
};

// "800x480", or "800x480@2".
std::optional<ScreenSize> screenSizeIn(std::string_view text);

// These give the one spelling of each, such as "pt_BR" for "pt-br". Nothing if the text is not one.
std::optional<std::string> languageIn(std::string_view text);
std::optional<std::string> screenIn(std::string_view text);
// What a message about a bad one says that it must be.
inline constexpr const char* languageForm = "a language's code, such as de or pt_BR, or pseudo";
inline constexpr const char* screenForm =
    "a size such as 800x480, or 800x480@2 with a scale; each side has 100 to 8192 pixels, and the scale is 1 to 4";

// Each is empty where it is left as usual.
struct Combination {
  std::string language;
  std::string screen;

  // Such as "de, 800x480". Empty if both are.
  std::string name(std::string_view separator = ", ") const;
  // What sets its references apart. Empty for English on the usual screen.
  std::string nameAmongReferences() const;
  bool operator==(const Combination&) const = default;
};

// Each language on each screen, once. Never empty.
std::vector<Combination> combinationsOf(std::vector<std::string> languages, std::vector<std::string> screens);

}  // namespace uit
