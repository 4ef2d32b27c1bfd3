#pragma once

#include "tools/uit/test_list.h"

namespace uit::cli {

// Plays a test as `uit run --pause` does: at a failure it opens the shell on the test's app, with its variables.
Outcome playWithPauses(Project& project, const TestList::Playable& file, const plan::Test& test, Client& ui,
                       const PlayOptions& options);

}  // namespace uit::cli
