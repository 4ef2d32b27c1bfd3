// The operation `vocabulary`, and finding a step by the name that an agent gives.
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <nlohmann/json.hpp>

#include "compiler/diagnostics/nearest.h"
#include "compiler/emit/script.h"
#include "compiler/plan/spelling.h"
#include "compiler/source/unicode.h"
#include "workbench/operations.h"

namespace uit::workbench {
namespace {

Json summaryOf(const DeclaredStep& step) {
  Json json{{"step", step.fullName()},
            {"kind", kindWord(step.kind)},
            {"sentence", step.wordings.empty() ? "" : spellSentence(step)},
            {"about", step.about}};
  if (step.problem) json["problem"] = step.problem->message;
  return json;
}

bool hasAllWords(const DeclaredStep& step, const std::string& filter) {
  std::string text = step.fullName() + " " + step.about;
  for (std::size_t wording = 0; wording < step.wordings.size(); ++wording) text += " " + spellSentence(step, wording);
  text = normaliseWord(text);
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(filter, words);
  return llvm::all_of(words, [&](llvm::StringRef word) { return text.find(normaliseWord(word)) != std::string::npos; });
}

// As a line of a script starts, with a name for each value.
std::string briefSentenceOf(const plan::Step& step) {
  std::string sentence = step.kind == plan::Step::Check ? "check" : "";
  for (const plan::Phrase& phrase : step.wordings[0]) {
    if (phrase.optionalPart > 0) continue;
    if (!sentence.empty() && (phrase.spaceBefore || &phrase == step.wordings[0].data())) sentence += ' ';
    sentence += phrase.parameter < 0 ? phrase.word : "{" + step.parameters[phrase.parameter].name + "}";
  }
  return sentence;
}

// The pattern's lines, with each of its step's parameters by name.
Json linesOf(const fold::Pattern& pattern) {
  fold::Terms names;
  for (const plan::Parameter& parameter : pattern.step->parameters)
    names.emplace_back(Value("<" + parameter.name + ">"));
  Json lines = Json::array();
  for (const fold::Pattern::Line& line : pattern.lines) {
    fold::Action action = line.action;
    for (fold::Term& argument : action.arguments) argument = argument.substituted(names).value_or(argument);
    const std::optional<plan::Call> call = fold::callOf(action);
    lines.push_back((line.optional ? "maybe " : "") + (call ? plan::spellCall(*call) : briefSentenceOf(*action.step)));
  }
  return lines;
}

Json listOfSteps(Workbench& bench, const Json& arguments) {
  const bool isShort = arguments.value("short", false);
  Json answer{{"steps", Json::array()}};
  for (const DeclaredStep* step : stepsOf(*bench.library())) {
    if (!hasAllWords(*step, arguments.value("filter", ""))) continue;
    if (isShort && step->vocabulary->standard) {
      answer["standard"].push_back(briefSentenceOf(*step));
      continue;
    }
    Json& entry = answer["steps"].emplace_back(summaryOf(*step));
    if (!isShort) continue;
    entry.erase("about");
    const auto& patterns = bench.draft().patterns();
    const auto pattern = llvm::find_if(patterns, [&](const fold::Pattern& each) { return each.step == step; });
    if (pattern != patterns.end()) entry["folds"] = linesOf(*pattern);
  }
  return answer;
}

// Choices are advice, so a failure only leaves them empty.
Json choicesNow(Workbench& bench, const plan::Call& read) {
  Json choices = Json::array();
  try {
    const Value values = bench.read(read).value_or(List());
    for (const Value& value : values.is<List>() ? values.get<List>() : List{values}) choices.push_back(toText(value));
  } catch (const Failure&) {
    return Json::array();
  }
  return choices;
}

Json descriptionOf(Workbench& bench, const DeclaredStep& step) {
  Json json = summaryOf(step);
  if (step.problem) return json;
  Json parameters = Json::array();
  for (const plan::Parameter& parameter : step.parameters) {
    Json& entry = parameters.emplace_back(Json{{"name", parameter.name}, {"type", plan::spell(parameter.type)}});
    if (parameter.fallback) entry["default"] = plan::spell(*parameter.fallback, parameter.type, {.plain = true});
    if (parameter.type.choices) entry["choices"] = *parameter.type.choices;
  }
  for (const DeclaredStep::Choices& choices : step.choices)
    parameters[choices.parameter]["choices"] = choicesNow(bench, choices.read);
  json["parameters"] = parameters;
  json["folds"] = llvm::any_of(bench.draft().patterns(), [&](const fold::Pattern& each) { return each.step == &step; });
  return json;
}

}  // namespace

std::vector<const DeclaredStep*> stepsOf(const check::Library& library) {
  std::vector<const DeclaredStep*> steps;
  for (const check::Library* each : {&library, &check::Library::standard()}) {
    for (const check::Unit& unit : each->units()) {
      if (each->find(unit.vocabulary.name) != &unit) continue;
      for (const DeclaredStep& step : unit.steps) steps.push_back(&step);
    }
  }
  return steps;
}

// A project's step hides a standard one of the same id, as its sentence would.
const DeclaredStep& stepNamed(llvm::ArrayRef<const DeclaredStep*> steps, const std::string& name) {
  const DeclaredStep* found = nullptr;
  std::vector<std::string> names;
  for (const DeclaredStep* step : steps) {
    names.insert(names.end(), {step->id, step->fullName()});
    if (step->id != name && step->fullName() != name) continue;
    if (found && found->vocabulary->standard == step->vocabulary->standard)
      throw Refusal(fmt::format("{} could be {} or {}", name, found->fullName(), step->fullName()));
    if (!found) found = step;
  }
  if (found) return *found;
  const std::optional<std::string> meant = nearest(name, names);
  throw Refusal(fmt::format("no step is named {}{}", excerpt(name),
                            meant ? "; did you mean " + *meant + "?" : "; `uit vocabulary list` prints them"));
}

Json callAsAnswer(const plan::Call& call) {
  Json json{{"sentence", emit::sentenceOf(fold::statementOf(call))},
            {"step", call.step->fullName()},
            {"params", Json::object()}};
  for (const auto& [parameter, argument] : llvm::zip(call.step->parameters, call.arguments))
    json["params"][parameter.name] = plan::spell(*argument, parameter.type, {.plain = parameter.type.isText()});
  return json;
}

Json vocabularyOperation(Workbench& bench, const Json& arguments) {
  const std::string op = arguments.value("op", "list");
  if (op == "list") return listOfSteps(bench, arguments);
  if (op == "describe") {
    if (!arguments.contains("step")) throw Refusal("describe needs \"step\"");
    return descriptionOf(bench, stepNamed(stepsOf(*bench.library()), arguments["step"]));
  }
  if (op != "match")
    throw Refusal(fmt::format("vocabulary has no op {}; there are list, describe and match", excerpt(op)));
  fold::Span span = spanIn(arguments);
  // The steps that were counted may have folded since.
  span.to = std::min(span.to, std::max(span.from, bench.draft().rows().size()));
  Json found = Json::array();
  for (const plan::Call& call : bench.draft().candidates(span)) found.push_back(callAsAnswer(call));
  return {{"matches", found}};
}

}  // namespace uit::workbench
