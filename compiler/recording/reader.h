// A JSON recording as a source language: the recorded-test format of swing-ui-agent, versions 2 and 3.
#pragma once

#include "compiler/check/script.h"

namespace uit::recording {

// Gives a script of one test. The text of each statement starts with its number in the recording.
check::Checked read(const SourcePtr& source, const check::LibraryPtr& library);
// For a recording that only wraps one action or check. No message or text names the number of a step.
check::Checked readUnnumbered(const SourcePtr& source, const check::LibraryPtr& library);

}  // namespace uit::recording
