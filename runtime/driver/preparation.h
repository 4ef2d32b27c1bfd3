#pragma once

#include <uit/outcome.h>

#include <memory>
#include <optional>

namespace uit {

class Sandbox;

// What a file's `before all` has left for its tests. They take turns at the folders, so each worker has its own.
struct Preparation {
  bool hasFailed() const { return outcome && outcome->status == Outcome::Status::Failed; }

  // Nothing until it has run. The first test takes its steps and its incidents.
  std::optional<Outcome> outcome;
  std::shared_ptr<Sandbox> folders;
};

}  // namespace uit
