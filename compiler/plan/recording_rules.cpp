#include "compiler/plan/recording_rules.h"

#include <algorithm>
#include <cctype>
#include <map>

namespace uit::plan {
namespace {

using Answers = std::map<const Step*, std::optional<bool>>;

std::optional<bool> firstAct(const Step& step, Answers& answers);

std::optional<bool> firstAct(const std::vector<Statement>& statements, Answers& answers) {
  for (const Statement& statement : statements) {
    const auto answer =
        statement.kind == Statement::Act ? firstAct(*statement.call.step, answers) : firstAct(statement.body, answers);
    if (answer) return answer;
  }
  return std::nullopt;
}

std::optional<bool> firstAct(const Step& step, Answers& answers) {
  if (step.kind != Step::Act) return std::nullopt;
  if (step.isCode) return false;
  if (step.has(Trait::ActsOnScreen)) return step.has(Trait::Clicks);
  if (const auto known = answers.find(&step); known != answers.end()) return known->second;
  return answers[&step] = firstAct(step.body.statements, answers);
}

}  // namespace

bool isDeviceName(std::string_view name) {
  std::string stem(name.substr(0, name.find('.')));
  stem.erase(stem.find_last_not_of(' ') + 1);
  std::ranges::transform(stem, stem.begin(), [](unsigned char c) { return std::tolower(c); });
  const bool isPort = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && std::isdigit(stem[3]);
  return isPort || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

std::optional<bool> opensWithClick(const Step& step) {
  Answers answers;
  return firstAct(step, answers);
}

}  // namespace uit::plan
