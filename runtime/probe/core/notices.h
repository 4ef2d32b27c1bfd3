// What the probe tells the driver without being asked.
#pragma once

#include <uit/incident.h>

#include "runtime/wire/messages.h"

namespace uit::probe {

// From any thread. It never waits, and a notice arrives before any reply that is sent after it.
void sendNotice(const wire::Notice& notice);
void reportIncident(IncidentKind kind, std::string message);
// The probe is busy with long work of its own. Called often enough, this keeps the driver from calling that a hang.
void noteProgress();
// The connection calls this once. Earlier notices are dropped.
void sendNoticesThrough(void (*send)(const wire::Notice&));

}  // namespace uit::probe
