#include "runtime/probe/core/application.h"

namespace uit::probe {
namespace {

int applicationsSoFar = 0;

}  // namespace

int applicationCount() { return applicationsSoFar; }
void noteNewApplication() { ++applicationsSoFar; }

}  // namespace uit::probe
