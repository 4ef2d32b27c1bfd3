#pragma once

#include <uit/failure.h>

#include <cstddef>

namespace uit {

inline constexpr const char* pastValueLimit = "this value is over the limit of 16 MiB";

// The failure of a value or an expression that is too large. The compiler gives it a diagnostic of its own.
struct PastLimit : Failure {
  explicit PastLimit(std::string message) : Failure(Reason::BadInput, std::move(message)) { isExpectable = true; }
};

inline bool isPastLimit(const Failure& failure) { return dynamic_cast<const PastLimit*>(&failure) != nullptr; }

// Throws PastLimit for a weight over valueLimit.
void expectWithinLimit(std::size_t weight);

}  // namespace uit
