// Keys and regular expressions are text that can be checked before anything runs.
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "common/pattern/pattern.h"
#include "compiler/check/conversions.h"
#include "compiler/diagnostics/nearest.h"
#include "compiler/source/unicode.h"

namespace uit::check {
namespace {

const std::vector<std::string> modifierNames{"Ctrl",    "Shift", "Alt",     "Meta",   "Mod",
                                             "Control", "Cmd",   "Command", "Option", "Num"};

const std::vector<std::string>& keyNames() {
  static const std::vector<std::string> names = [] {
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(
        "Enter Return Escape Esc Tab Backtab Backspace Delete Del Insert Ins Space Home End PageUp PageDown PgUp "
        "PgDown "
        "Left Right Up Down ArrowLeft ArrowRight ArrowUp ArrowDown Menu Help Print Pause Clear SysReq CapsLock NumLock "
        "ScrollLock Back Forward Refresh Stop Search Select Copy Cut Paste Undo Redo Find Plus Minus Comma Period "
        "AltGr Cancel Execute Zoom Play Info Guide ChannelUp ChannelDown VolumeUp VolumeDown VolumeMute MediaNext "
        "MediaPrevious MediaStop MediaRecord MediaTogglePlayPause LaunchMail LaunchMedia Launch0 Launch1 Favorites "
        "HomePage MultiKey ModeSwitch CodeInput MultipleCandidate PreviousCandidate EisuToggle Henkan Muhenkan Zenkaku "
        "Hankaku KanaLock Kanji Hiragana Katakana Romaji Hangul HangulHanja HangulJeonja Unknown",
        words);
    std::vector<std::string> all(words.begin(), words.end());
    for (int number = 1; number <= 35; ++number) all.push_back("F" + std::to_string(number));
    all.insert(all.end(), modifierNames.begin(), modifierNames.end());
    return all;
  }();
  return names;
}

std::optional<std::string> faultInName(llvm::StringRef name, const std::vector<std::string>& known,
                                       std::string_view kind) {
  std::string joined = name.str();
  std::erase_if(joined, [](char c) { return c == ' ' || c == '_'; });
  if (llvm::any_of(known, [&](llvm::StringRef each) { return each.equals_insensitive(joined); })) return std::nullopt;
  const std::optional<std::string> meant = nearest(joined, known);
  return fmt::format("{} is not {}{}", excerpt(spellText(name)), kind, meant ? "; did you mean " + *meant + "?" : "");
}

std::optional<std::string> faultInChord(llvm::StringRef chord) {
  // A + after the first character joins; at the start it is the key.
  for (std::size_t plus = chord.find('+', 1); plus != llvm::StringRef::npos; plus = chord.find('+', 1)) {
    if (auto fault = faultInName(chord.take_front(plus), modifierNames, "a modifier key")) return fault;
    chord = chord.drop_front(plus + 1).trim(' ');
  }
  if (chord.empty()) return "a key is missing, as in \"Ctrl+S\"";
  return countCodePoints(chord) == 1 ? std::nullopt : faultInName(chord, keyNames(), "a key");
}

}  // namespace

std::optional<std::string> faultInKeys(std::string_view keys) {
  llvm::SmallVector<llvm::StringRef> chords;
  llvm::StringRef(keys).split(chords, ", ");
  for (const llvm::StringRef chord : chords) {
    if (auto fault = faultInChord(chord)) return fault;
  }
  return std::nullopt;
}

std::optional<std::string> faultInRegex(std::string_view pattern) { return Pattern(pattern).fault(); }

}  // namespace uit::check
