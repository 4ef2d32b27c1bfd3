// The messages with which the recorder and the agent listen to the app.
#pragma once

#include "runtime/probe/core/verb_table.h"

namespace uit::probe {

void answerRecorderMessages();
void stopRecording();

}  // namespace uit::probe
