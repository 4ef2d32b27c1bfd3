#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "compiler/plan/spelling.h"
#include "tools/uit/commands.h"
#include "workbench/operations.h"

namespace uit::cli {
namespace {

using StepJson = nlohmann::ordered_json;

struct VocabularyOptions {
  std::vector<std::string> paths;
  std::string step;
  bool json = false;
};

// The steps that the files can see: the project's first, then the standard ones.
std::vector<const DeclaredStep*> visibleSteps(Project& project, const std::vector<std::string>& paths) {
  std::vector<const check::Library*> libraries;
  if (paths.empty()) libraries.push_back(project.libraryOf("here.uit").get());
  for (const Input& input : project.expand(paths)) libraries.push_back(project.libraryOf(input.path).get());
  libraries.push_back(&check::Library::standard());
  std::set<std::string> files;
  std::vector<const DeclaredStep*> steps;
  for (const check::Library* library : libraries) {
    for (const check::Unit& unit : library->units()) {
      if (unit.vocabulary.name.empty() || !files.insert(unit.file().path()).second) continue;
      for (const DeclaredStep& step : unit.steps) steps.push_back(&step);
    }
  }
  return steps;
}

std::string sentenceOf(const DeclaredStep& step) { return step.wordings.empty() ? "" : spellSentence(step); }

StepJson describeAsJson(const DeclaredStep& step) {
  StepJson json{{"name", step.fullName()},      {"vocabulary", step.vocabulary->name}, {"id", step.id},
                {"kind", kindWord(step.kind)},  {"sentence", sentenceOf(step)},        {"about", step.about},
                {"aliases", StepJson::array()}, {"parameters", StepJson::array()}};
  for (std::size_t alias = 1; alias < step.wordings.size(); ++alias)
    json["aliases"].push_back(spellSentence(step, alias));
  for (const plan::Parameter& parameter : step.parameters) {
    StepJson& entry =
        json["parameters"].emplace_back(StepJson{{"name", parameter.name}, {"type", plan::spell(parameter.type)}});
    if (parameter.fallback && !step.problem) entry["default"] = plan::spell(*parameter.fallback, parameter.type);
  }
  for (const DeclaredStep::Choices& choices : step.choices) {
    if (!step.problem) json["parameters"][choices.parameter]["choices"] = plan::spellCall(choices.read);
  }
  if (step.kind == plan::Step::Read) json["returns"] = plan::spell(step.result);
  if (!step.provides.empty()) json["provides"] = step.provides;
  json["body"] = step.isCode ? "code" : step.verb.empty() ? "sentences" : "verb";
  if (!step.verb.empty()) json["verb"] = step.verb;
  json["directly"] = step.takesInput;
  json["file"] = step.file->path();
  json["line"] = step.line;
  if (step.problem) json["problem"] = step.problem->message;
  return json;
}

void printJson(const StepJson& json) {
  fmt::print("{}\n", json.dump(2, ' ', false, StepJson::error_handler_t::replace));
}

void listSteps(const std::vector<const DeclaredStep*>& steps, bool asJson) {
  StepJson all = StepJson::array();
  const plan::Vocabulary* heading = nullptr;
  for (const DeclaredStep* step : steps) {
    if (asJson) {
      all.push_back(describeAsJson(*step));
      continue;
    }
    if (std::exchange(heading, step->vocabulary) != step->vocabulary) {
      fmt::print("{}{}{}{}\n", step == steps[0] ? "" : "\n", heading->name, heading->about.empty() ? "" : ": ",
                 heading->about);
    }
    fmt::print("  {:<5} {:<22} {}{}\n", kindWord(step->kind), step->id, sentenceOf(*step),
               step->problem ? "  (left out: " + step->problem->message + ")" : "");
  }
  if (asJson) printJson(all);
}

void describeStep(const DeclaredStep& step) {
  const StepJson json = describeAsJson(step);
  fmt::print("{} {}\n  {}\n", kindWord(step.kind), step.fullName(), sentenceOf(step));
  for (const std::string alias : json["aliases"]) fmt::print("  {}\n", alias);
  if (!step.about.empty()) fmt::print("\n{}\n", step.about);
  fmt::print("\n");
  for (const StepJson& parameter : json["parameters"]) {
    fmt::print("{}: {}{}{}\n", parameter.value("name", ""), parameter.value("type", ""),
               parameter.contains("default") ? " = " + parameter.value("default", "") : "",
               parameter.contains("choices") ? "; choices: " + parameter.value("choices", "") : "");
  }
  for (const char* key : {"returns", "provides", "problem"}) {
    if (json.contains(key)) fmt::print("{}: {}\n", key, json.value(key, ""));
  }
  fmt::print("declared at {}:{}\n", step.file->path(), step.line);
}

}  // namespace

void addVocabulary(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<VocabularyOptions>();
  CLI::App& command = *program.add_subcommand("vocabulary", "List or describe the steps that scripts can use");
  command.require_subcommand(1);
  command.add_flag("--json", options->json, "Print JSON");
  CLI::App& list = *command.add_subcommand("list", "Print every step");
  CLI::App& describe = *command.add_subcommand("describe", "Print one step in full");
  describe.add_option("step", options->step, "Its id or full name")->required()->type_name("STEP");
  for (CLI::App* each : {&list, &describe}) {
    each->add_option("paths", options->paths, "Files or folders whose vocabularies to show; with none, the project's")
        ->type_name("PATH");
  }
  command.callback([options, &invocation, &list] {
    Project project(invocation.configFile);
    const std::vector<const DeclaredStep*> steps = visibleSteps(project, options->paths);
    if (list.parsed()) return listSteps(steps, options->json);
    const DeclaredStep& step = workbench::stepNamed(steps, options->step);
    options->json ? printJson(describeAsJson(step)) : describeStep(step);
  });
}

}  // namespace uit::cli
