#include "runtime/suite/survey_json.h"

#include <nlohmann/json.hpp>

#include "runtime/suite/incident_json.h"
#include "runtime/suite/report.h"

namespace uit::suite {
namespace {

nlohmann::json flawsToJson(const Survey& survey, const std::string& folder) {
  std::map<const Flaw*, std::string> keys;
  for (const auto& [key, flaw] : survey.flaws) keys[&flaw] = key;
  nlohmann::json list = nlohmann::json::array();
  for (const Flaw* flaw : survey.flawsInOrder()) {
    nlohmann::json entry = incidentToJson(flaw->incident);
    entry["picture"] = pathWithin(folder, flaw->picture);
    entry["variants"] = flaw->variants;
    entry["key"] = keys[flaw];
    list.push_back(std::move(entry));
  }
  return list;
}

nlohmann::json coverageToJson(const Survey& survey) {
  nlohmann::json unused = nlohmann::json::array();
  for (const CoveredControl* control : survey.unused()) unused.push_back(control->target);
  nlohmann::json controls = nlohmann::json::object();
  for (const auto& [key, control] : survey.controls)
    controls[key] = {{"target", control.target}, {"shown", control.shown}, {"used", control.used}};
  return {{"used", survey.controls.size() - unused.size()},
          {"total", survey.controls.size()},
          {"unused", unused},
          {"controls", controls}};
}

nlohmann::json screensToJson(const Survey& survey, const std::string& folder) {
  nlohmann::json list = nlohmann::json::array();
  for (const auto& [key, variants] : survey.screens) {
    for (const auto& [variant, screen] : variants) {
      nlohmann::json places = nlohmann::json::object();
      for (const auto& mark : screen.marks) places[mark.control] = {mark.x, mark.y, mark.width, mark.height};
      list.push_back({{"key", key},
                      {"variant", variant},
                      {"title", screen.title},
                      {"picture", pathWithin(folder, screen.picture)},
                      {"width", screen.width},
                      {"height", screen.height},
                      {"places", places}});
    }
  }
  return list;
}

}  // namespace

nlohmann::json surveyToJson(const Survey& survey, const std::string& folder) {
  nlohmann::json json = nlohmann::json::object();
  if (survey.isAudited) json["incidents"] = flawsToJson(survey, folder);
  if (survey.isCovered) json["coverage"] = coverageToJson(survey);
  if (!json.empty()) json["screens"] = screensToJson(survey, folder);
  return json;
}

Survey surveyFromJson(const nlohmann::json& results) {
  Survey survey{.isAudited = results.contains("incidents"), .isCovered = results.contains("coverage")};
  for (const nlohmann::json& flaw : results.value("incidents", nlohmann::json::array())) {
    survey.flaws[flaw.at("key")] = {incidentFromJson(flaw), flaw.at("picture"), flaw.at("variants")};
  }
  if (survey.isCovered) {
    for (const auto& entry : results.at("coverage").at("controls").items())
      survey.controls[entry.key()] = {entry.value().at("target"), entry.value().at("shown"), entry.value().at("used")};
  }
  for (const nlohmann::json& json : results.value("screens", nlohmann::json::array())) {
    ReachedScreen screen{json.at("title"), json.at("picture"), json.at("width"), json.at("height")};
    for (const auto& entry : json.at("places").items()) {
      const nlohmann::json& place = entry.value();
      screen.marks.push_back({entry.key(), place.at(0), place.at(1), place.at(2), place.at(3)});
    }
    survey.screens[json.at("key")][json.at("variant")] = std::move(screen);
  }
  return survey;
}

}  // namespace uit::suite
