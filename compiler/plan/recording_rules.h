// What the reader and the writer of recordings must agree on.
#pragma once

#include <optional>

#include "compiler/plan/plan.h"

namespace uit::plan {

inline constexpr std::size_t recordingStepLimit = 100'000;
inline constexpr std::size_t sayLimit = 200;
inline constexpr std::size_t recordingNameLimit = 100;

// Whether Windows takes the name for a device, as it does "con" and "LPT1.txt".
bool isDeviceName(std::string_view name);
// Whether the first thing that the call does on screen is a click, so that it depends on what the app shows at first.
// Nothing if the call does nothing on screen.
std::optional<bool> opensWithClick(const Step& step);

}  // namespace uit::plan
