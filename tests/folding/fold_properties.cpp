// Folding on random runs of steps, from a vocabulary whose patterns overlap, grow and tie.
#include <rapidcheck.h>

#include "compiler/emit/recording.h"
#include "compiler/emit/script.h"
#include "compiler/fold/draft.h"
#include "compiler/fold/rewrite.h"

namespace {

using namespace uit;
using Lines = std::vector<std::string>;

constexpr const char* vocabulary = R"(vocabulary v
act pick "Pick {x: text}"
  Click item {x}
  Press "F1"
end
act count "Count {n: int} of {x: text}"
  Type "{n}" into field {x}
end
act both "Take {n: int} of {x: text}"
  Pick {x}
  Count {n} of {x}
end
act across "Go across"
  match
    Press "F1"
    maybe Press "F2"
    Press "F3"
    maybe Press "F3"
  end
  Press "F9"
end
act one "Tie one"
  Press "F2"
  Press "F2"
end
act other "Tie other"
  Press "F2"
  Press "F2"
end
)";

const check::LibraryPtr& library() {
  static const auto made = std::make_shared<const check::Library>(
      std::vector<SourcePtr>{std::make_shared<SourceFile>("v.uitv", vocabulary)});
  return made;
}

std::vector<fold::Pattern> patterns() { return fold::patternsOf(library()->vocabularies()); }

check::Checked checked(const std::string& text) {
  check::Checked result = check::checkScript(std::make_shared<SourceFile>("t.uit", text), library());
  RC_ASSERT(result.plan != nullptr);
  return result;
}

check::Checked anyScript() {
  const Lines pieces{R"(Click item "a")",
                     "Click item \"b\"\nPress \"F1\"",
                     R"(Press "F1")",
                     R"(Press "F2")",
                     R"(Press "F3")",
                     R"(Type "2" into field "a")",
                     R"(Type "3" into field "b")",
                     R"(check item "a" exists)",
                     R"(Pick "a")",
                     R"("Own": Press "F1")"};
  std::string text = "use v\ntest \"t\"\n";
  for (const std::string& piece : *rc::gen::container<Lines>(rc::gen::elementOf(pieces))) text += piece + "\n";
  return checked(text + "end\n");
}

Lines sentencesOf(const plan::Script& script) {
  Lines lines;
  for (const plan::Statement& statement : script.tests[0].body.statements) lines.push_back(emit::sentenceOf(statement));
  return lines;
}

// Each step first comes as another one and is then replaced, as a click is by the typing after it.
void recordLive(fold::Draft& draft, const plan::Script& script) {
  const std::vector<plan::Statement>& statements = script.tests[0].body.statements;
  Int serial = 0;
  for (const plan::Statement& statement : statements) {
    draft.add(
        fold::Entry{.statement = statements[*rc::gen::inRange<std::size_t>(0, statements.size())], .serial = ++serial});
    draft.add(fold::Entry{.statement = statement}, {serial});
  }
}

void liveAndOfflineAgree() {
  const check::Checked raw = anyScript();
  fold::Draft draft(library(), patterns());
  recordLive(draft, *raw.plan);
  RC_ASSERT(sentencesOf(draft.script("t")) == sentencesOf(*checked(fold::foldScript(raw, patterns()).text).plan));
}

void unfoldingRestoresTheRawSteps() {
  const check::Checked raw = anyScript();
  fold::Draft draft(library(), patterns());
  recordLive(draft, *raw.plan);
  const Lines folded = sentencesOf(draft.script("t"));
  RC_PRE(folded != sentencesOf(*raw.plan));
  draft.unfold({1, draft.rows().size()});
  RC_ASSERT(sentencesOf(draft.script("t")) == sentencesOf(*raw.plan));

  const std::string saved = emit::toScript(draft.script("t"), "/", [](const std::string& /*line*/) { return false; });
  RC_ASSERT(fold::foldScript(checked(saved), patterns()).text == saved);
  draft.undo();
  RC_ASSERT(sentencesOf(draft.script("t")) == folded);
}

}  // namespace

int main() {
  const bool agree = rc::check("live and offline folding agree", liveAndOfflineAgree);
  const bool restores = rc::check("unfolding restores the raw steps, and they stay raw", unfoldingRestoresTheRawSteps);
  return agree && restores ? 0 : 1;
}
