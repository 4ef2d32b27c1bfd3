#include <uit/failure.h>

#include <filesystem>

#include "common/system/conventions.h"
#include "tests/system/support.h"

namespace uit {

TEST_CASE("a program gets its arguments, variables and folder as they are") {
  const std::vector<std::string> words{"", "a b", R"(say "x")", R"(C:\a b\)", R"(\\"\)", "*", "%PATH% & ^", "雪\n\t😀"};
  std::vector<std::string> command{"speaker"};
  std::string expected;
  for (const std::string& word : words) {
    command.push_back(word);
    expected += "<" + word + ">";
  }
  Child child(command);
  CHECK(child.awaitEnding().inWords() == "exited with code 0");
  CHECK(child.printed == expected + "très 雪\n" + child.folder.path.substr(child.folder.path.rfind('/') + 1));
}

TEST_CASE("an exit is told from a crash") {
  CHECK(Child({"quitter", "3"}).awaitEnding().inWords() == "exited with code 3");
  CHECK(Child({"quitter", "-1"}).awaitEnding().signal == 0);
  CHECK(Child({"crasher"}).awaitEnding().inWords() == (onWindows
                                                           ? "crashed with EXCEPTION_ACCESS_VIOLATION (0xC0000005)"
                                                           : "crashed with SIGSEGV (Segmentation fault)"));
}

TEST_CASE("a process that has lost its parent ends with the tree") {
  ProcessId orphan = 0;
  {
    Child child({"parent"});
    child.awaitEnding();
    orphan = std::stoi(child.printed);
    CHECK_FALSE(child.tree.allEnded());
    const std::vector<ProcessState> running = child.tree.running();
    CHECK(std::ranges::count(running, orphan, &ProcessState::id) == 1);
    CHECK(isAlive(orphan));
  }
  CHECK_FALSE(isAlive(orphan));
}

TEST_CASE("a tree tells when all of it has ended") {
  Child child({"quitter", "0"});
  child.awaitUntil([&] { return child.tree.allEnded(); });
  CHECK(child.tree.running().empty());
}

TEST_CASE("a program that is not there is named") {
  const Pipe pipe;
  const TrialFolder folder;
  const Launch launch{{"no-such-program"}, ownEnvironment(), folder.path, folder.path, SUPPORT_FOLDER};
  try {
    const ProcessTree tree(launch, pipe.writingEnd(), pipe.writingEnd());
    FAIL("it has started");
  } catch (const Failure& failure) {
    CHECK(failure.message.starts_with(R"(cannot start "no-such-program": )"));
    CHECK(failure.notes.at(0).starts_with("it is not on the PATH"));
  }
}

TEST_CASE("a process shows its program among its files") {
  CHECK(mappedFiles(ownProcess()).contains(ownProgram()));
  CHECK(stateOf(ownProcess()).value_or(ProcessState()).id == ownProcess());
}

}  // namespace uit
