#pragma once

#include "runtime/driver/workspace.h"
#include "runtime/wire/messages.h"

namespace uit {

// The notes of a failure that show where the app crashed: a heading, and a line for each call from the innermost out.
std::vector<std::string> backtraceNotes(const wire::CrashNotice& crash, Workspace& workspace);

}  // namespace uit
