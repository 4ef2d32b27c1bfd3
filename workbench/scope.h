// What a typed line can name: the sentences and constants of one file, and some variables with their values.
#pragma once

#include <uit/client.h>

#include "compiler/check/typed.h"
#include "runtime/player/watcher.h"

namespace uit::workbench {

struct Variable : check::Local {
  Value value;
  // Its slot in the activation that it was taken from, if it was.
  std::optional<int> slot;
};

struct Scope {
  std::shared_ptr<const check::Unit> unit;
  // What {here} stands for.
  std::string folder;
  // Each name once.
  std::vector<Variable> variables;
};

// A line at which a test stands, or stood.
struct StackFrame {
  // The test's title, a hook's name, or a step's sentence.
  std::string name;
  std::string file;
  int line = 0;
  Scope scope;
};

// From the innermost frame out.
std::vector<StackFrame> stackOf(const Activation& innermost, const plan::Script& script, const plan::Test& test);
// Gives the activation the values that its variables have in the scope.
void writeBack(const Scope& scope, Activation& activation);

// Remembers where a test stood as it failed, since the player has left that place when the failure is known to count.
class FailureWatcher : public Watcher {
 public:
  FailureWatcher(const plan::Script& script, const plan::Test& test) : script_(script), test_(test) {}

  void playsOn(Client& ui) override;
  void reached(Activation& activation) override;
  void left(Activation& activation, const Failure* failure) override;

 protected:
  // While the app is as the failure left it. The stack is never empty: for a failure that no step met, it is where the
  // test ended.
  virtual void failed(const TestFailure& failure, std::vector<StackFrame> stack) = 0;

  Session* session_ = nullptr;
  const plan::Script& script_;
  const plan::Test& test_;

 private:
  std::vector<StackFrame> stackAtFailure() const;

  std::vector<StackFrame> stack_;
  // The message of the failure that is on its way out of the frames in `stack_`.
  std::optional<std::string> unwinding_;
};

}  // namespace uit::workbench
