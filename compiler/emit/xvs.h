// A timed recording as one of GPAC's validation scripts.
#pragma once

#include <filesystem>

#include "compiler/emit/unroll.h"

namespace uit::emit {

// `content` is the file that the app shows. Nothing, with a remark, if the format cannot hold a step.
std::optional<std::string> toXvs(const plan::Test& test, const std::filesystem::path& file,
                                 const std::filesystem::path& content, std::vector<Remark>& remarks);

}  // namespace uit::emit
