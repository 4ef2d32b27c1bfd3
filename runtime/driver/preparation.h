#pragma once

#include <uit/outcome.h>

#include <memory>
#include <optional>

namespace uit {

// A test's folders, on this machine or on a host, that outlive its driver.
class KeptFolders {
 public:
  virtual ~KeptFolders() = default;

  // Sets the home and scratch folders aside as they are. Nothing may be using them.
  virtual void keepContents() const = 0;
};

// What a file's `before all` has left for its tests. They take turns at the folders, so each worker has its own.
struct Preparation {
  bool hasFailed() const { return outcome && outcome->status == Outcome::Status::Failed; }

  // Nothing until it has run. The first test takes its steps and its incidents.
  std::optional<Outcome> outcome;
  std::shared_ptr<KeptFolders> folders;
};

}  // namespace uit
