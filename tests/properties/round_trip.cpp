#include "compiler/emit/recording.h"
#include "compiler/emit/script.h"
#include "compiler/plan/spelling.h"
#include "compiler/recording/reader.h"
#include "tests/properties/support.h"

namespace uit::properties {
namespace {

std::string anyText() {
  std::string text;
  for (int count = upTo(3); count > 0; --count) {
    text += oneOf({"a", "b c", "*", "\\\\", "\\\"", "\\{", "}", "\\n", "é😀", "“", " # ", "index", "escape",
                   "\\{scratch}", "$text", ":", "`"});
  }
  return '"' + text + (upTo(8) == 0 ? oneOf({"{scratch}", "{env(\"A\")}x", "{here}"}) : "") + '"';
}

std::string anyTarget() {
  const std::string inner = oneOf({"button $",
                                   "the field",
                                   "label containing $",
                                   "tab starting $",
                                   "element id $",
                                   "radio $ number 2",
                                   "header $",
                                   "the dialog",
                                   "cell $ in row where $ is $",
                                   "row where $ is $ and $ is $",
                                   "row number 3",
                                   "item $ > $",
                                   "point 1, -2",
                                   "the main window",
                                   "section $",
                                   "text $",
                                   "text starting $",
                                   "the focused field",
                                   "focused item $",
                                   "button $ of class $ icon $ id $",
                                   "item containing $",
                                   "element having label $"});
  std::string shape = inner;
  for (int count = upTo(2); count > 0; --count) {
    shape += oneOf({" in the table", " in tree $", " in tab $", " in section starting $", " in element id $",
                    " in dialog $", " in the popup", " beside list $"});
  }
  return shape;
}

std::string anyLine() {
  const std::string shape = oneOf({"Click @",
                                   "Click @ directly",
                                   "Hover over @ within 1.5 s",
                                   "Type $",
                                   "Answer $",
                                   "Press \"Ctrl+S\"",
                                   "Choose $ > $ from the menu",
                                   "Choose $ from the context menu of @",
                                   "Select $ in the list",
                                   "Enter $ into field $",
                                   "Run [$, $]",
                                   "check @ exists",
                                   "check not @ exists",
                                   "check @ shows $",
                                   "check not @ contains $",
                                   "check @ is not checked",
                                   "check the list has [$] selected",
                                   "check the list has at most 2 rows",
                                   "Pay $ to @",
                                   "Pay $ to @ in 3 parts",
                                   "Mix [1.5, 2] with {true} via $ > $ going left",
                                   "check paid $ is so"});
  std::string line = upTo(4) == 0 ? "\"Said\": " : "";
  for (const char c : shape) {
    for (const char each : c == '@' ? anyTarget() : std::string(1, c))
      line += each == '$' ? anyText() : std::string(1, each);
  }
  return line + "\n";
}

// Every call with its values, which the round trip must not change.
std::string meaningOf(const std::vector<plan::Statement>& statements) {
  std::string meaning;
  for (const plan::Statement& statement : statements) {
    meaning += meaningOf(statement.body);
    const plan::Call& call = statement.call;
    if (!call.step) continue;
    const bool flips = statement.negated && call.step->id == "exists";
    const std::string sentence = plan::spellCall(call);
    meaning += fmt::format("{} {} {} {}\n", statement.negated && !flips,
                           flips ? sentence.substr(0, sentence.size() - 6) + "does not exist" : sentence, call.directly,
                           call.within ? spell(call.within->value) : "");
  }
  return meaning;
}

}  // namespace

TEST_CASE("Script to JSON to script is stable") {
  const check::LibraryPtr library = libraryOf(R"(vocabulary v
    act pay "Pay {what: text} to {whom: target} [in {parts: int = 1} parts]"
    end
    act mix "Mix {amounts: list of number} with {flag: bool} via {way: path} going {side: word of left, right}"
    end
    check paid "Paid {what: any} is so"
    end)");
  const auto compile = [&](const std::string& text) {
    RC_LOG() << text;
    const check::Checked checked = text.starts_with('{') ? recording::read(sourceOf("/tests/t.json", text), library)
                                                         : check::checkScript(sourceOf("/tests/t.uit", text), library);
    for (const Diagnostic& diagnostic : checked.diagnostics) RC_LOG() << renderText(diagnostic);
    RC_ASSERT(static_cast<bool>(checked.plan));
    return checked.plan;
  };
  const auto asJson = [](const plan::Script& script) {
    std::vector<emit::Remark> remarks;
    return emit::toRecording(script, script.tests[0], "/tests", remarks).value();
  };
  REQUIRE(rc::check([&] {
    std::string text = "use v\ntest \"t\"\n";
    for (int count = upTo(3); count >= 0; --count)
      text += upTo(5) == 0 ? "group \"G\"\n" + anyLine() + anyLine() + anyLine() + "end\n" : anyLine();
    const auto original = compile(text + "end\n");
    const std::string json = asJson(*original);
    const auto again = compile(emit::toScript(*compile(json), "/tests", [](const std::string&) { return false; }));
    RC_ASSERT(meaningOf(again->tests[0].body.statements) == meaningOf(original->tests[0].body.statements));
    RC_ASSERT(asJson(*again) == json);
  }));
}

}  // namespace uit::properties
