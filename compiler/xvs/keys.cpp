#include "compiler/xvs/keys.h"

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/ConvertUTF.h>

#include <map>

#include "compiler/check/conversions.h"

namespace uit::xvs {

std::string keyOfCharacter(unsigned code) {
  static const std::map<unsigned, std::string> named{{8, "Backspace"}, {9, "Tab"},     {10, "Enter"}, {13, "Enter"},
                                                     {24, "Cancel"},   {27, "Escape"}, {32, "Space"}, {127, "Delete"}};
  if (named.contains(code)) return named.at(code);
  char bytes[UNI_MAX_UTF8_BYTES_PER_CODE_POINT];
  char* end = bytes;
  return code > 32 && llvm::ConvertCodePointToUTF8(code, end) ? std::string(bytes, end) : "";
}

std::string keyOfIdentifier(const std::string& identifier) {
  // clang-format off
  static const std::map<std::string, std::string> renamed{
      {"control", "Ctrl"}, {"altgraph", "AltGr"}, {"win", "Meta"}, {"apps", "Menu"}, {"again", "Redo"},
      {"printscreen", "Print"}, {"scroll", "ScrollLock"}, {"compose", "MultiKey"}, {"modechange", "ModeSwitch"},
      {"browserback", "Back"}, {"browserforward", "Forward"}, {"browserrefresh", "Refresh"}, {"browserstop", "Stop"},
      {"browsersearch", "Search"}, {"browserfavorites", "Favorites"}, {"browserhome", "HomePage"},
      {"launchapplication1", "Launch0"}, {"launchapplication2", "Launch1"}, {"selectmedia", "LaunchMedia"},
      {"medianexttrack", "MediaNext"}, {"mediaprevioustrack", "MediaPrevious"}, {"record", "MediaRecord"},
      {"mediaplaypause", "MediaTogglePlayPause"}, {"epg", "Guide"},
      {"allcandidates", "MultipleCandidate"}, {"alphanumeric", "EisuToggle"}, {"convert", "Henkan"},
      {"nonconvert", "Muhenkan"}, {"fullwidth", "Zenkaku"}, {"halfwidth", "Hankaku"}, {"kanamode", "KanaLock"},
      {"kanjimode", "Kanji"}, {"japanesehiragana", "Hiragana"}, {"japanesekatakana", "Katakana"},
      {"japaneseromaji", "Romaji"}, {"romancharacters", "Romaji"}, {"hangulmode", "Hangul"},
      {"hanjamode", "HangulHanja"}, {"junjamode", "HangulJeonja"},
      // Qt has no code for these, and tells an app of an unknown key.
      {"accept", "Unknown"}, {"attn", "Unknown"}, {"beginpage", "Unknown"}, {"crsel", "Unknown"},
      {"eraseeof", "Unknown"}, {"exsel", "Unknown"}, {"finalmode", "Unknown"}, {"process", "Unknown"},
      {"props", "Unknown"}, {"text", "Unknown"}, {"unidentified", "Unknown"}};
  // clang-format on
  llvm::StringRef digits = identifier;
  if (unsigned code = 0; digits.consume_front("U+") && !digits.getAsInteger(16, code)) return keyOfCharacter(code);
  if (const auto found = renamed.find(llvm::StringRef(identifier).lower()); found != renamed.end())
    return found->second;
  return check::faultInKeys(identifier) ? "" : identifier;
}

}  // namespace uit::xvs
