// An incident in results.json: one of a test, or a finding of the audit.
#pragma once

#include <uit/incident.h>

#include <nlohmann/json_fwd.hpp>

namespace uit::suite {

nlohmann::json incidentToJson(const Incident& incident);
// Throws if a member is missing or the kind is unknown.
Incident incidentFromJson(const nlohmann::json& json);

}  // namespace uit::suite
