// A timed recording as one of GPAC's validation scripts.
#pragma once

#include <filesystem>

#include "compiler/plan/plan.h"

namespace uit::workbench {

// `content` is the file that the app shows. Throws a Refusal for a step that the format cannot hold.
std::string toXvs(const plan::Test& test, const std::filesystem::path& file, const std::filesystem::path& content);

}  // namespace uit::workbench
