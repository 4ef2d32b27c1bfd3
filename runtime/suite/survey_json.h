// The members "incidents", "coverage" and "screens" of results.json, as docs/audit.md describes them.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "runtime/suite/survey.h"

namespace uit::suite {

// An object, which is empty for a run with neither flag. A path inside `folder` is relative to it.
nlohmann::json surveyToJson(const Survey& survey, const std::string& folder);
Survey surveyFromJson(const nlohmann::json& results);

}  // namespace uit::suite
