#include "runtime/suite/incident_json.h"

#include <uit/failure.h>
#include <uit/value.h>

#include <nlohmann/json.hpp>

namespace uit::suite {

nlohmann::json incidentToJson(const Incident& incident) {
  return {{"kind", incidentName(incident.kind)},
          {"level", incident.isError ? "error" : "note"},
          {"message", incident.message},
          {"file", incident.file},
          {"line", incident.line}};
}

Incident incidentFromJson(const nlohmann::json& json) {
  const std::string name = json.at("kind");
  const std::optional<IncidentKind> kind = incidentKindNamed(name);
  if (!kind) throw Failure(Reason::BadInput, spellText(name) + " is no kind of incident");
  return {*kind, json.at("message"), json.at("file"), json.at("line"), json.at("level") == "error"};
}

}  // namespace uit::suite
