#include "compiler/emit/script.h"

#include <llvm/ADT/StringExtras.h>

#include "compiler/emit/recording.h"
#include "compiler/plan/kept_raw.h"
#include "compiler/plan/spelling.h"

namespace uit::emit {
namespace {

std::string keywordsOf(const plan::Statement& statement) {
  if (statement.kind != plan::Statement::Check) return "";
  return statement.negated ? "check not " : "check ";
}

// The statement's sentence as it reads after its keywords.
std::string callSpelt(const plan::Statement& statement, const plan::Spelling& how) {
  std::string sentence = plan::spellCall(statement.call, how);
  if (statement.kind == plan::Statement::Check && sentence.starts_with("The ")) sentence[0] = 't';
  return sentence;
}

class ScriptWriter {
 public:
  ScriptWriter(std::string folder, std::function<bool(const std::string&)> isHidden)
      : how_{std::move(folder)}, isHidden_(std::move(isHidden)) {}

  std::string write(const plan::Script& script) {
    std::vector<std::string> paragraphs;
    std::string heading;
    if (!script.app.empty()) heading += "app";
    for (const plan::ExprPtr& word : script.app)
      heading += " " + plan::spell(*word, word->type, how_) + (&word == &script.app.back() ? "\n" : "");
    for (const plan::Vocabulary* used : script.own->uses) heading += "use " + used->name + "\n";
    for (const plan::Step* provider : script.providers) {
      const std::string use = "use " + provider->vocabulary->name + "\n";
      if (heading.find(use) == std::string::npos && isReached(script, provider)) heading += use;
    }
    if (!heading.empty()) paragraphs.push_back(heading);
    for (const plan::Test& test : script.tests) {
      const std::string about = test.about.empty() ? "" : "  about " + spellText(test.about) + "\n";
      paragraphs.push_back("test " + spellText(test.title) + "\n" + about + block(test.body.statements, "  ") +
                           "end\n");
    }
    return llvm::join(paragraphs, "\n");
  }

 private:
  static bool isReached(const plan::Script& script, const plan::Step* step) {
    return llvm::any_of(script.tests, [&](const plan::Test& test) {
      return llvm::is_contained(plan::stepsReached(script, test), step);
    });
  }

  std::string block(const std::vector<plan::Statement>& statements, const std::string& indent) const {
    std::string text;
    for (const plan::Statement& statement : statements) {
      if (statement.kind == plan::Statement::Group) {
        text += fmt::format("{0}group {1}\n{2}{0}end\n", indent, spellText(sayOf(statement)),
                            block(statement.body, indent + "  "));
      } else {
        text += indent + line(statement) + "\n";
      }
    }
    return text;
  }

  std::string line(plan::Statement statement) const {
    const plan::Call& call = statement.call;
    std::string sentence = callSpelt(statement, how_);
    if (call.directly) sentence += " directly";
    if (call.within) sentence += " within " + plan::spell(*call.within, {plan::Type::Duration});
    if (call.throughout) sentence += " throughout " + plan::spell(*call.throughout, {plan::Type::Duration});
    const std::string lead = keywordsOf(statement);
    if (call.step->vocabulary->standard && isHidden_(lead + sentence))
      sentence = call.step->vocabulary->name + ": " + sentence;
    const std::string say = sayOf(statement);
    if (say == keptRawSayOf(statement)) return fmt::format("{}{}  {}", lead, sentence, plan::keepRawComment);
    statement.wording = nullptr;
    return (say == sayOf(statement) ? "" : spellText(say) + ": ") + lead + sentence;
  }

  plan::Spelling how_;
  std::function<bool(const std::string&)> isHidden_;
};

}  // namespace

std::string sentenceOf(const plan::Statement& statement) {
  if (statement.kind == plan::Statement::Group) return "group " + spellText(sayOf(statement));
  return keywordsOf(statement) + callSpelt(statement, {});
}

std::string toScript(const plan::Script& script, const std::string& folder,
                     const std::function<bool(const std::string& line)>& isHidden) {
  return ScriptWriter(folder, isHidden).write(script);
}

}  // namespace uit::emit
