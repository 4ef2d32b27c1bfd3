#include "workbench/operations.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/SaveAndRestore.h>

#include <nlohmann/json.hpp>

#include "compiler/syntax/tree.h"

namespace uit::workbench {
namespace {

Json status(Workbench& bench, const Json& /*arguments*/) {
  const std::optional<Workbench::Ending> ending = bench.ending();
  Json answer{{"running", !ending},
              {"app", bench.settings().command},
              {"steps", bench.draft().rows().size()},
              {"vocabularies", Json::array()},
              {"problems", Json::array()}};
  if (!bench.output().empty()) answer["picking"] = bench.isPicking();
  if (ending) answer["ending"] = ending->words;
  for (const plan::Vocabulary* vocabulary : bench.library()->vocabularies())
    answer["vocabularies"].push_back(vocabulary->name);
  for (const check::Unit& unit : bench.library()->units()) {
    for (const Diagnostic& problem : unit.diagnostics.sorted())
      answer["problems"].push_back(
          fmt::format("{}:{}: {}", unit.file().path(), unit.file().lineOf(problem.range.begin), problem.message));
    try {
      Plugins plugins;
      plugins.load(unit.vocabulary.steps, bench.config().plugins);
      if (const auto stale = plugins.staleness(unit.vocabulary.steps)) answer["problems"].push_back(stale->message);
    } catch (const Failure& failure) {
      answer["problems"].push_back(failure.message);
    }
  }
  return answer;
}

Json describeUi(Workbench& bench, const Json& arguments) {
  if (arguments.contains("target")) {
    const std::vector<Int> bounds = bench.boundsOf(targetSpelt(bench, arguments["target"]));
    return {{"x", bounds[0]}, {"y", bounds[1]}, {"width", bounds[2]}, {"height", bounds[3]}};
  }
  if (arguments.contains("in")) return {{"tree", bench.screen(targetSpelt(bench, arguments["in"]))}};
  Json answer{{"tree", bench.screen()}};
  for (const DeclaredStep* step : stepsOf(*bench.library())) {
    if (step->provides != "inventory" || step->problem) continue;
    if (const std::optional<Value> inventory = bench.read({.step = step})) answer["inventory"] = toText(*inventory);
  }
  return answer;
}

Json takeScreenshot(Workbench& bench, const Json& arguments) {
  const std::string file = arguments.value("file", "");
  if (!file.empty() && !file.ends_with(".png")) throw Refusal("a screenshot's file ends in .png");
  return {{"file", bench.screenshot(file)}};
}

constexpr const char* noArguments = R"({"type": "object", "properties": {}})";

constexpr std::array table{
    Operation{"status", "Whether the app runs, its vocabularies and their problems, and the length of the recording.",
              noArguments, status, true},
    Operation{"describe_ui", "The screen as an indented tree of targets, each of which matches one element.",
              R"({"type": "object", "properties": {
                  "in": {"type": "string", "description": "Only this part: a target, such as: the dialog"},
                  "target": {"type": "string", "description": "Asks only where this is"}}})",
              describeUi, true},
    Operation{"screenshot", "A PNG picture of the app's windows.",
              R"({"type": "object", "properties": {"file": {"type": "string", "description": "Where to keep it"}}})",
              takeScreenshot},
    Operation{
        "do_action",
        R"(Plays one sentence as a script has it, and records it if it passes; "passed" says so. Prefer the project's )"
        R"(own sentences: Add "Pen" to the cart. Targets are as describe_ui prints them: Click button "OK", or )"
        R"(check label "Total" shows "3". A read, such as: the text of label "Total", gives its "value".)",
        R"({"type": "object", "properties": {"sentence": {"type": "string"},
                  "timeout": {"type": "number", "description": "For a sentence: how many milliseconds it may wait"},
                  "action": {"type": "object", "description": "In place of a sentence: a step or a check of a JSON recording"}}})",
        doAction},
    Operation{
        "batch", "Plays steps, checks and reads until one fails. Each is a sentence, or an action as for do_action.",
        R"({"type": "object", "required": ["steps"], "properties": {"steps": {"type": "array", "items": {"anyOf": [{"type": "string"}, {"type": "object"}]}}}})",
        doBatch},
    Operation{"vocabulary",
              "Lists the steps, describes one with the values that fit right now, or says which steps a range of the "
              "recording matches.",
              R"({"type": "object", "properties": {"op": {"type": "string", "enum": ["list", "describe", "match"]},
                  "short": {"type": "boolean", "description": "For list: just the sentences, and the raw steps that fold into each"},
                  "filter": {"type": "string", "description": "For list: only the steps that have all these words"},
                  "step": {"type": "string"}, "from": {"type": "integer"}, "to": {"type": "integer"}}})",
              vocabularyOperation, true},
    Operation{"recording",
              "Starts the recording on a fresh app, lists, edits or replays it, or saves it as a .uit or .json test.",
              R"({"type": "object", "properties": {
                  "op": {"type": "string", "enum": ["start", "list", "fold", "unfold", "keepRaw", "delete", "reword", "group", "undo", "redo", "replay", "save"]},
                  "from": {"type": "integer", "description": "The first step, counted from 1 as listed"}, "to": {"type": "integer"},
                  "step": {"type": "string", "description": "For fold: the step to fold into"},
                  "say": {"type": "string", "description": "For reword and group"},
                  "file": {"type": "string", "description": "For save"}, "name": {"type": "string", "description": "The test's title"},
                  "changes": {"type": "boolean", "description": "For an edit: answer with only the steps that changed"},
                  "overwrite": {"type": "boolean"}, "restart": {"type": "boolean", "description": "For start: false keeps the app as it is"}}})",
              recordingOperation},
};

// The error's message, without the JSON library's own name for it.
std::string messageOf(const std::exception& error) {
  const std::string_view message = error.what();
  return std::string(message.starts_with("[json.") ? message.substr(message.find("] ") + 2) : message);
}

bool hasSchemaType(const Json& value, const std::string& type) {
  return type == "integer" ? value.is_number_integer() : type == value.type_name();
}

// Clients send null for what they leave out.
Json checkedArguments(const Operation& operation, const Json& given) {
  if (!given.is_object() && !given.is_null()) throw Refusal("the arguments are a JSON object");
  const Json schema = Json::parse(operation.schema);
  const Json& properties = schema["properties"];
  Json arguments = Json::object();
  for (const auto& [written, value] : given.items()) {
    const std::string key = written == "path" ? "file" : written;
    if (!properties.contains(key)) {
      std::vector<std::string> known;
      for (const auto& property : properties.items()) known.push_back(property.key());
      throw Refusal(fmt::format("{} takes no \"{}\"{}", operation.name, excerpt(key),
                                known.empty() ? "" : ", only " + listOf(known, "and")));
    }
    if (value.is_null()) continue;
    if (const std::string type = properties[key]["type"]; !hasSchemaType(value, type))
      throw Refusal(
          fmt::format("the \"{}\" of {} is a JSON {}, not {}", key, operation.name, type, excerpt(asLine(value))));
    arguments[key] = value;
  }
  for (const Json& required : schema.value("required", Json::array())) {
    if (!arguments.contains(required)) throw Refusal(fmt::format("{} needs {}", operation.name, required.dump()));
  }
  return arguments;
}

Json run(Workbench& bench, const std::string& name, const Json& given, const std::filesystem::path& folder) {
  const auto* operation = llvm::find_if(table, [&](const Operation& each) { return each.name == name; });
  if (operation == table.end()) {
    std::vector<std::string> known;
    known.reserve(table.size());
    for (const Operation& each : table) known.emplace_back(each.name);
    throw Refusal(fmt::format("there is no operation {}; there are {}", excerpt(name), listOf(known, "and")));
  }
  Json arguments = checkedArguments(*operation, given);
  if (arguments.contains("file"))
    arguments["file"] = (folder / arguments["file"].get<std::string>()).lexically_normal().generic_string();
  bench.poll();
  Json answer{{"ok", true}};
  answer.update(operation->run(bench, arguments));
  bench.poll();
  return answer;
}

}  // namespace

std::span<const Operation> operations() { return table; }

std::string asLine(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json parseRequest(std::string_view text) {
  try {
    return Json::parse(text, [](int depth, Json::parse_event_t /*event*/, const Json& /*parsed*/) {
      if (depth > syntax::nestingLimit)
        throw Refusal(fmt::format("this JSON nests past the limit of {}", syntax::nestingLimit));
      return true;
    });
  } catch (const Json::exception& error) {
    throw Refusal("this is not JSON: " + messageOf(error));
  }
}

std::string requestFor(const std::string& operation, const Json& arguments) {
  return asLine({{"operation", operation},
                 {"arguments", arguments},
                 {"folder", std::filesystem::current_path().generic_string()}});
}

bool isStopRequest(const std::string& request) { return request.starts_with(R"({"operation":"stop",)"); }

std::string errorAnswer(const std::exception& error) {
  Json answer{{"ok", false}, {"error", messageOf(error)}};
  if (const auto* failure = dynamic_cast<const Failure*>(&error); failure && !failure->notes.empty())
    answer["notes"] = failure->notes;
  return asLine(answer);
}

std::string answerTo(Workbench& bench, const std::string& request, Waitable cancellation) {
  const llvm::SaveAndRestore listening(bench.cancellation, cancellation);
  try {
    const Json json = parseRequest(request);
    return asLine(run(bench, json.at("operation"), json.at("arguments"), json.at("folder").get<std::string>()));
  } catch (const std::exception& error) {
    return errorAnswer(error);
  }
}

}  // namespace uit::workbench
