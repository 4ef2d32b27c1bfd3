// One call as JSON, in the words of the recording format.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "compiler/emit/unroll.h"

namespace uit::emit {

// An Act or a Check with no variables, as a step or a check of a recording in `folder`. It is one of the format's own
// actions if reading that back gives the same call, and else a `do` step. Throws a Remark.
nlohmann::ordered_json callAsJson(const plan::Statement& statement, const std::string& folder);

}  // namespace uit::emit
