#pragma once

#include <map>
#include <optional>
#include <string>

#include "runtime/suite/result.h"

namespace uit::suite {

// How each test of a project did when it last ran, for --last-failed and for starting the longest first. It lives in
// .uit/ in the project's folder. It is only a cache: one that cannot be read is empty, and one that cannot be written
// stays as it was.
class History {
 public:
  explicit History(const std::string& projectFolder);

  bool failed(const Test& test) const;
  std::optional<Duration> durationOf(const Test& test) const;

  void note(const Result& result);
  // Keeps what another run has saved meanwhile.
  void save();

 private:
  struct Entry {
    std::uint32_t milliseconds = 0;
    bool failed = false;
    bool ranNow = false;
  };

  void load();

  std::string folder_;
  std::map<std::uint64_t, Entry> entries_;
};

// The same on every machine.
std::uint64_t digestOf(const Test& test);

}  // namespace uit::suite
