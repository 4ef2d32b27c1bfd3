// Applies a project's rules to the incidents of a test.
#pragma once

#include <uit/outcome.h>

#include "runtime/driver/secrets.h"

namespace uit {

// Without those that are off or ignored, and with no secret in a message. Throws BAD_INPUT for a faulty pattern.
std::vector<Incident> reportable(std::vector<Incident> incidents, const IncidentRules& rules, const Secrets& secrets);

// Why an incident that is an error fails its test, and how to change that.
Failure failureFor(const Incident& incident);

}  // namespace uit
