#include "runtime/suite/result_json.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "common/system/files.h"
#include "runtime/suite/incident_json.h"
#include "runtime/suite/report.h"
#include "runtime/suite/survey_json.h"

namespace uit::suite {
namespace {

using Json = nlohmann::json;

constexpr const char* formatName = "uit-results";
constexpr int formatVersion = 1;
constexpr int resultDepthLimit = 1000;

std::string oneLine(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Duration durationIn(const Json& json) { return Duration(std::llround(json.at("seconds").get<double>() * 1e6)); }

template <class T, class Convert>
Json arrayOf(const std::vector<T>& items, Convert convert) {
  Json array = Json::array();
  for (const T& item : items) array.push_back(convert(item));
  return array;
}

template <class Convert>
auto listIn(const Json& json, const char* key, Convert convert) {
  std::vector<decltype(convert(json))> items;
  for (const Json& item : json.at(key).get_ref<const Json::array_t&>()) items.push_back(convert(item));
  return items;
}

Json stepsToJson(const std::vector<StepRecord>& steps, const std::string& folder) {
  return arrayOf(steps, [&](const StepRecord& step) {
    Json json{{"text", step.text},     {"file", step.file},
              {"line", step.line},     {"seconds", inSeconds(step.duration)},
              {"failed", step.failed}, {"steps", Json::array()}};
    if (!step.steps.empty()) json["steps"] = stepsToJson(step.steps, folder);
    if (!step.appStart.empty()) json["appStart"] = stepsToJson(step.appStart, folder)[0];
    if (!step.screenshot.empty()) json["screenshot"] = pathWithin(folder, step.screenshot);
    if (const auto& area = step.target)
      json["target"] = {{"x", area->x}, {"y", area->y}, {"width", area->width}, {"height", area->height}};
    if (!step.output.empty()) json["output"] = step.output;
    return json;
  });
}

StepRecord stepFromJson(const Json& json) {
  StepRecord step{json.at("text"),  json.at("file"),   json.at("line"),
                  durationIn(json), json.at("failed"), listIn(json, "steps", stepFromJson)};
  if (json.contains("appStart")) step.appStart = {stepFromJson(json["appStart"])};
  step.screenshot = json.value("screenshot", "");
  if (const auto area = json.find("target"); area != json.end())
    step.target = {area->at("x"), area->at("y"), area->at("width"), area->at("height")};
  step.output = json.value("output", "");
  return step;
}

Json failureToJson(const TestFailure& failed, const std::string& folder) {
  const Failure& failure = failed.failure;
  Json json{{"reason", reasonName(failure.reason)},
            {"message", failure.message},
            {"notes", failure.notes},
            {"trace", stepsToJson(failed.trace, folder)}};
  if (failure.expected) json["expected"] = *failure.expected;
  if (failure.seen) json["seen"] = *failure.seen;
  for (const auto& [key, member] : evidenceFiles) {
    if (const std::string& path = failed.evidence.*member; !path.empty()) json[key] = pathWithin(folder, path);
  }
  return json;
}

template <class Enum>
Enum enumNamed(const std::string& name, Enum last, std::string_view (*nameOf)(Enum)) {
  for (int index = 0; index <= static_cast<int>(last); ++index) {
    if (nameOf(static_cast<Enum>(index)) == name) return static_cast<Enum>(index);
  }
  throw Failure(Reason::BadInput, spellText(name) + " is no status or reason");
}

TestFailure failureFromJson(const Json& json) {
  Failure failure(enumNamed(json.at("reason"), Reason::CapabilityGap, reasonName), json.at("message"),
                  json.at("notes"));
  if (json.contains("expected")) failure.expected = json["expected"];
  if (json.contains("seen")) failure.seen = json["seen"];
  Evidence evidence;
  for (const auto& [key, member] : evidenceFiles) evidence.*member = json.value(key, "");
  return {std::move(failure), listIn(json, "trace", stepFromJson), std::move(evidence)};
}

Result resultFromJson(const Json& json) {
  return {
      .test = {json.at("title"),
               json.at("file"),
               json.at("line"),
               json.at("tags"),
               {json.value("language", ""), json.value("screen", "")}},
      .status = enumNamed(json.at("status"), Status::Skipped, statusWord),
      .repetition = json.at("repetition"),
      .attempts = json.at("attempts"),
      .interrupted = json.at("interrupted"),
      .duration = durationIn(json),
      .steps = listIn(json, "steps", stepFromJson),
      .failures = listIn(json, "failures", failureFromJson),
      .incidents = json.contains("incidents") ? listIn(json, "incidents", incidentFromJson) : std::vector<Incident>(),
      .earlierFailures = listIn(json, "earlierFailures", failureFromJson),
      .run = json.at("run")};
}

Json runToJson(const Run& run) {
  return {{"id", run.id},
          {"platform", run.platform},
          {"system", run.system},
          {"qt", run.qtVersions},
          {"shard", run.shard.index},
          {"shards", run.shard.count},
          {"selection", run.selection},
          {"started", run.started},
          {"seconds", inSeconds(run.duration)},
          {"interrupted", run.interrupted}};
}

Run runFromJson(const Json& json) {
  const Shard shard{json.at("shard"), json.at("shards")};
  if (shard.index < 1 || shard.index > shard.count || shard.count > shardLimit) {
    throw Failure(Reason::BadInput, "a run has an impossible shard");
  }
  return {json.at("id"),        json.at("platform"), json.at("system"), json.at("qt"),         shard,
          json.at("selection"), json.at("started"),  durationIn(json),  json.at("interrupted")};
}

StoredReport reportFromText(const std::string& text) {
  const Json json = Json::parse(text, [](int depth, Json::parse_event_t, const Json& value) {
    // Any number may be converted to a count, which is undefined for a fraction out of range.
    if (value.is_number_float() && (value < 0 || value > 1e9))
      throw Failure(Reason::BadInput, "it holds the impossible number " + value.dump());
    if (depth > resultDepthLimit) throw Failure(Reason::BadInput, "it is nested deeper than the limit of 1000");
    return true;
  });
  if (!json.is_object() || json.value("format", "") != formatName) {
    throw Failure(Reason::BadInput, "it was not written by `uit run --report`");
  }
  if (json.at("version") != formatVersion) {
    throw Failure(Reason::BadInput, "it has version " + json["version"].dump() + ", and this uit reads version " +
                                        std::to_string(formatVersion));
  }
  StoredReport report{listIn(json, "runs", runFromJson), listIn(json, "tests", resultFromJson), surveyFromJson(json),
                      json.value("problems", std::vector<std::string>())};
  for (const Result& result : report.results) {
    if (result.run >= report.runs.size()) throw Failure(Reason::BadInput, "a test belongs to a run that is not listed");
  }
  return report;
}

}  // namespace

std::string encodeResult(const Result& result, const std::string& folder) {
  const auto failure = [&](const TestFailure& failed) { return failureToJson(failed, folder); };
  const Test& test = result.test;
  return oneLine({{"title", test.title},
                  {"file", test.file},
                  {"line", test.line},
                  {"tags", test.tags},
                  {"language", test.combination.language},
                  {"screen", test.combination.screen},
                  {"status", statusWord(result.status)},
                  {"repetition", result.repetition},
                  {"attempts", result.attempts},
                  {"interrupted", result.interrupted},
                  {"seconds", inSeconds(result.duration)},
                  {"run", result.run},
                  {"steps", stepsToJson(result.steps, folder)},
                  {"failures", arrayOf(result.failures, failure)},
                  {"incidents", arrayOf(result.incidents, incidentToJson)},
                  {"earlierFailures", arrayOf(result.earlierFailures, failure)}});
}

Result decodeResult(std::string_view text) { return resultFromJson(Json::parse(text)); }

void writeResults(Report& report, const std::string& folder) {
  const Tally& tally = report.tally();
  const Json summary{
      {"passed", tally.passed}, {"failed", tally.failed}, {"skipped", tally.skipped}, {"flaky", tally.flaky}};
  FileDraft file(folder + "/" + resultsFile);
  file.append("{\"format\":" + oneLine(formatName) + ",\"version\":" + oneLine(formatVersion) +
              ",\n\"summary\":" + oneLine(summary) + ",\n\"problems\":" + oneLine(report.problems) +
              ",\n\"runs\":" + oneLine(arrayOf(report.runs, runToJson)) + ",\n\"tests\":[");
  const char* separator = "\n";
  report.forEach(
      [&](const Result& result) { file.append(std::exchange(separator, ",\n") + encodeResult(result, folder)); });
  file.append("\n]");
  const Json survey = surveyToJson(report.survey, folder);
  for (const auto& member : survey.items()) file.append(",\n" + oneLine(member.key()) + ":" + oneLine(member.value()));
  file.append("}\n");
  file.publish();
}

StoredReport readResults(const std::string& file) {
  const std::string text = contentsOfFile(file);
  try {
    return reportFromText(text);
  } catch (const std::exception& error) {
    throw Failure(Reason::BadInput, "cannot read the report " + file + ": " + error.what());
  }
}

}  // namespace uit::suite
