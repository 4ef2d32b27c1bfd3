#include "tools/uit/line_editor.h"

#include <histedit.h>

#include <clocale>
#include <cwchar>
#include <span>

#include "common/model/utf8.h"
#include "common/system/channel.h"
#include "compiler/source/unicode.h"
#include "runtime/driver/waiting.h"
#include "runtime/suite/markup.h"
#include "workbench/completion.h"

namespace uit::cli {
namespace {

constexpr int linesOfHistory = 1000;
constexpr std::size_t mostChoicesListed = 40;

// What all the choices agree on, as a whole line. It ends between two characters.
std::string commonStartOf(const std::string& line, const std::vector<workbench::Completion>& choices) {
  std::string common = line.substr(0, choices.front().begin) + choices.front().text;
  for (const workbench::Completion& choice : choices) {
    const std::string whole = line.substr(0, choice.begin) + choice.text;
    std::size_t size = std::ranges::mismatch(common, whole).in1 - common.begin();
    while (size > 0 && continuesCharacter(common[size])) --size;
    common.resize(size);
  }
  return common;
}

}  // namespace

class LineEditor::Terminal {
 public:
  Terminal(std::string historyFile, Completer completer)
      : historyFile_(std::move(historyFile)), completer_(std::move(completer)) {
    // Scripts are UTF-8, whatever the user's locale says.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    editor_ = el_init("uit", stdin, stdout, stderr);
    history(history_, &event_, H_SETSIZE, linesOfHistory);
    history(history_, &event_, H_SETUNIQUE, 1);
    history(history_, &event_, H_LOAD, historyFile_.c_str());
    el_set(editor_, EL_CLIENTDATA, this);
    el_set(editor_, EL_EDITOR, "emacs");
    el_set(editor_, EL_HIST, history, history_);
    el_set(
        editor_, EL_PROMPT, +[](EditLine* editor) { return of(editor).prompt_.c_str(); });
    el_set(
        editor_, EL_GETCFN, +[](EditLine* editor, wchar_t* key) { return of(editor).readKey(*key); });
    el_set(
        editor_, EL_ADDFN, "complete", "", +[](EditLine* editor, int /*key*/) { return of(editor).complete(); });
    el_set(
        editor_, EL_ADDFN, "drop", "", +[](EditLine* editor, int /*key*/) { return of(editor).drop(); });
    // While a line is being edited, Ctrl+C is a key like any other.
    el_set(editor_, EL_SETTY, "-d", "-isig", nullptr);
    for (const auto& [key, action] : {std::pair{"^I", "complete"},
                                      {"^C", "drop"},
                                      {"^R", "em-inc-search-prev"},
                                      {"^W", "ed-delete-prev-word"},
                                      {"\\e[3~", "ed-delete-next-char"}})
      el_set(editor_, EL_BIND, key, action, nullptr);
  }

  Terminal(const Terminal&) = delete;
  ~Terminal() {
    el_end(editor_);
    history_end(history_);
  }

  Input read(std::string prompt) {
    prompt_ = std::move(prompt);
    int count = 0;
    const char* text = el_gets(editor_, &count);
    if (std::exchange(wasDropped_, false)) return {Input::Dropped};
    if (!text || driversAreInterrupted()) return {Input::End};
    std::string line(text);
    if (line.ends_with('\n')) line.pop_back();
    if (!line.empty()) remember(line);
    return {Input::Line, std::move(line)};
  }

 private:
  static Terminal& of(EditLine* editor) {
    void* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return *static_cast<Terminal*>(self);
  }

  // libedit's own way of reading would not notice a request to end the program.
  int readKey(wchar_t& key) {
    std::mbstate_t state{};
    try {
      for (;;) {
        while (typedAhead().waiting().empty()) {
          awaitUnlessInterrupted({standardInput()}, Deadline::max());
          if (readStandardInput(typedAhead()) == Received::End) return 0;
        }
        const std::size_t used = std::mbrtowc(&key, typedAhead().take(1).c_str(), 1, &state);
        if (used <= 1) return 1;
        if (used == static_cast<std::size_t>(-1)) state = {};
      }
    } catch (const Failure&) {
      return 0;
    }
  }

  // What was pasted outlives one shell, as `uit run --pause` opens several.
  static LineBuffer& typedAhead() {
    static LineBuffer buffer;
    return buffer;
  }

  unsigned char drop() {
    wasDropped_ = true;
    std::fputs("^C\n", stdout);
    return CC_NEWLINE;
  }

  unsigned char complete() {
    const LineInfo* edited = el_line(editor_);
    const std::string line(edited->buffer, edited->cursor);
    const std::vector<workbench::Completion> choices = completer_(line);
    if (choices.empty()) return CC_ERROR;
    if (const std::string common = commonStartOf(line, choices); common.size() > line.size()) {
      el_deletestr(editor_, static_cast<int>(countCodePoints(line)));
      el_insertstr(editor_, common.c_str());
      return CC_REFRESH;
    }
    std::string list = "\n";
    for (const workbench::Completion& choice : std::span(choices.data(), std::min(choices.size(), mostChoicesListed)))
      list += "  " + choice.label + "\n";
    if (choices.size() > mostChoicesListed) list += fmt::format("  and {} more\n", choices.size() - mostChoicesListed);
    std::fputs(suite::withVisibleControls(list).c_str(), stdout);
    return CC_REDISPLAY;
  }

  void remember(const std::string& line) {
    history(history_, &event_, H_ENTER, line.c_str());
    history(history_, &event_, H_SAVE, historyFile_.c_str());
  }

  std::string historyFile_;
  Completer completer_;
  EditLine* editor_ = nullptr;
  History* history_ = history_init();
  HistEvent event_{};
  std::string prompt_;
  bool wasDropped_ = false;
};

LineEditor::LineEditor(const std::string& historyFile, const Completer& completer)
    : terminal_(std::make_unique<Terminal>(historyFile, completer)) {}

LineEditor::~LineEditor() = default;

const char* LineEditor::keysInWords() { return "Tab completes, and Ctrl+D leaves."; }

LineEditor::Input LineEditor::read(const std::string& prompt) { return terminal_->read(prompt); }

}  // namespace uit::cli
