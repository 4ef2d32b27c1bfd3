#pragma once

#include <cstdint>
#include <vector>

namespace uit::probe {

// The ids of this process's threads, the calling one aside, that want a processor or wait for the disk.
std::vector<std::int64_t> otherComputingThreads();

}  // namespace uit::probe
