// How a debugger follows the player.
#pragma once

#include <uit/failure.h>

#include "compiler/plan/plan.h"

namespace uit {

class Client;

// One run of the body of a test, a hook or a step. It lives as long as that run.
struct Activation {
  const plan::Body& body;
  const std::string& file;
  // Null for a test or a hook.
  const plan::Step* step = nullptr;
  // The values of the body's variables. A watcher may change them.
  std::vector<Value> slots;
  Activation* caller = nullptr;
  // Null before the first.
  const plan::Statement* statement = nullptr;
};

class Watcher {
 public:
  virtual ~Watcher() = default;
  // The lines from now on run on this client. `before all` has one of its own.
  virtual void playsOn(Client& /*ui*/) {}
  // Before each line runs. A Failure from here fails that line.
  virtual void reached(Activation& activation) = 0;
  // The failure is null if the body ran to its end. Inside a check it may only mean "not yet".
  virtual void left(Activation& activation, const Failure* failure) = 0;
};

}  // namespace uit
