// The operation `recording`: it starts, lists, edits, replays and saves the draft.
#include <nlohmann/json.hpp>

#include "compiler/emit/recording.h"
#include "compiler/emit/script.h"
#include "workbench/operations.h"

namespace uit::workbench {
namespace {

Json listingOf(const fold::Draft& draft) {
  Json steps = Json::array();
  for (const fold::Row& row : draft.rows()) {
    const plan::Statement statement = draft.statementFor(row);
    const fold::Entry& entry = draft.firstEntryOf(row);
    Json json{{"number", steps.size() + 1}, {"sentence", emit::sentenceOf(statement)}};
    if (statement.call.step) json.update(callAsAnswer(statement.call));
    json["author"] = entry.author == fold::Author::Agent ? "agent" : "person";
    if (fold::hasOwnWording(statement)) json["say"] = emit::sayOf(statement);
    if (entry.keptRaw) json["keptRaw"] = true;
    for (const fold::EntryPtr& part : draft.partsOf(row)) json["raw"].push_back(emit::sentenceOf(part->statement));
    if (!row.note.empty()) json["note"] = row.note;
    steps.push_back(json);
  }
  Json hints = Json::array();
  for (const DeclaredStep* step : draft.hints()) hints.push_back(step->fullName());
  return {{"steps", steps}, {"couldBecome", hints}};
}

// The listing's `steps` take the place of so many `removed` ones, starting at `from`.
Json changesBetween(const Json& before, Json after) {
  const auto isSame = [](Json one, Json other) {
    one.erase("number");
    other.erase("number");
    return one == other;
  };
  const Json& old = before["steps"];
  Json& steps = after["steps"];
  const std::size_t total = steps.size();
  std::size_t leading = 0;
  std::size_t trailing = 0;
  const auto hasMore = [&] { return leading + trailing < std::min(old.size(), total); };
  while (hasMore() && isSame(old[leading], steps[leading])) ++leading;
  while (hasMore() && isSame(old[old.size() - trailing - 1], steps[total - trailing - 1])) ++trailing;
  steps.erase(steps.end() - trailing, steps.end());
  steps.erase(steps.begin(), steps.begin() + leading);
  after.update({{"from", leading + 1}, {"removed", old.size() - leading - trailing}, {"total", total}});
  return after;
}

void startRecording(Workbench& bench, const Json& arguments) {
  // An agent joins a person's recording as it is.
  if (!bench.output().empty()) return;
  if (arguments.value("restart", true) && (!bench.appIsFresh() || bench.ending())) bench.startApp();
  bench.draft().clear();
}

Json saveRecording(Workbench& bench, const Json& arguments) {
  const std::string title = arguments.value("name", bench.title);
  const std::string named = title.empty() ? "" : bench.testFolder() + "/" + emit::recordingName(title) + ".uit";
  const std::string file = arguments.value("file", bench.output().empty() ? named : bench.output());
  if (file.empty()) throw Refusal(R"(save needs a "file" or a "name")");
  if (bench.draft().rows().empty()) throw Refusal("the recording has no steps yet");
  expectRecordingFile(file, arguments.value("overwrite", false) || bench.hasSaved(file), R"("overwrite": true)");
  bench.title = title;
  bench.save(file);
  Json answer{{"file", file}, {"steps", bench.draft().rows().size()}};
  for (const Diagnostic& problem : Project(bench.config().file).checkFile(file).diagnostics)
    answer["problems"].push_back(problem.message);
  return answer;
}

}  // namespace

fold::Span spanIn(const Json& arguments) {
  const Json from = arguments.value("from", Json());
  const Json to = arguments.value("to", from);
  if (!from.is_number_unsigned() || !to.is_number_unsigned())
    throw Refusal(R"(this needs "from", and may have "to": the numbers of steps, as the recording lists them)");
  return {from, to};
}

Json recordingOperation(Workbench& bench, const Json& arguments) {
  fold::Draft& draft = bench.draft();
  const auto span = [&] { return spanIn(arguments); };
  const auto step = [&] {
    return arguments.contains("step") ? &stepNamed(stepsOf(*bench.library()), arguments["step"]) : nullptr;
  };
  const std::map<std::string, std::function<void()>> edits{
      {"start",
       [&] {
         startRecording(bench, arguments);
         bench.title = arguments.value("name", "");
       }},
      {"list", [] {}},
      {"fold", [&] { draft.fold(span(), step()); }},
      {"unfold", [&] { draft.unfold(span()); }},
      {"keepRaw", [&] { draft.keepRaw(span()); }},
      {"delete", [&] { draft.remove(span()); }},
      {"reword",
       [&] {
         if (span().to != span().from) throw Refusal("reword takes one step; group gives several one wording");
         draft.reword(span().from, arguments.value("say", ""));
       }},
      {"group", [&] { draft.group(span(), arguments.value("say", "")); }},
      {"undo", [&] { draft.undo(); }},
      {"redo", [&] { draft.redo(); }},
  };
  const std::string op = arguments.value("op", "list");
  if (op == "save") return saveRecording(bench, arguments);
  if (op == "replay") {
    const std::optional<TestFailure> failure = bench.replay();
    return failure ? failureAsAnswer(*failure) : Json{{"passed", true}};
  }
  if (!edits.contains(op)) {
    std::vector<std::string> ops{"save", "replay"};
    for (const auto& edit : edits) ops.push_back(edit.first);
    throw Refusal(fmt::format("recording has no op {}; there are {}", excerpt(op), listOf(ops, "and")));
  }
  const Json before = arguments.value("changes", false) ? listingOf(draft) : Json();
  edits.at(op)();
  return before.is_null() ? listingOf(draft) : changesBetween(before, listingOf(draft));
}

}  // namespace uit::workbench
