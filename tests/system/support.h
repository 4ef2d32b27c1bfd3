#pragma once

#include <array>

#include "common/system/folders.h"
#include "common/system/pipe.h"
#include "common/system/process.h"
#include "common/system/removal.h"
#include "tests/units/catch.h"

namespace uit {

inline Deadline patiently() { return deadlineIn(std::chrono::minutes(1)); }

// Its name needs more than any one code page has.
struct TrialFolder {
  TrialFolder() = default;
  TrialFolder(const TrialFolder&) = delete;
  ~TrialFolder() { removeFolder(path); }

  std::string path = makePrivateFolder("uit ü雪");
};

// This program as a child, in one of the roles that main.cpp lists.
struct Child {
  explicit Child(std::vector<std::string> words, const Handle* input = nullptr, const Handle* output = nullptr)
      : tree(launchOf(std::move(words), input), output ? *output : pipe.writingEnd(), pipe.writingEnd()) {}

  Launch launchOf(std::vector<std::string> words, const Handle* input) const {
    words.insert(words.begin(), {ownProgram(), "--as"});
    Environment environment = ownEnvironment();
    environment["MOOD"] = "très 雪";
    return {words, environment, folder.path, folder.path, SUPPORT_FOLDER, input};
  }

  template <class Condition>
  void awaitUntil(Condition holds) {
    for (const Deadline deadline = patiently(); tree.update(), printed += pipe.takeWaiting(), !holds();)
      REQUIRE(awaitAny(std::array{tree.news(), pipe.readable()}, deadline));
  }

  Ending awaitEnding() {
    awaitUntil([&] { return tree.endingOf(tree.first()).has_value(); });
    return tree.endingOf(tree.first()).value_or(Ending());
  }

  TrialFolder folder;
  Pipe pipe;
  std::string printed;
  ProcessTree tree;
};

}  // namespace uit
