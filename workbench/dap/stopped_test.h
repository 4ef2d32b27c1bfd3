// The requests of the protocol that ask about a test which stands still. Each takes the request's arguments, gives the
// response's body, and throws what is to be its error.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "workbench/dap/debuggee.h"

namespace uit::dap {

using Json = nlohmann::ordered_json;

// What the client has said of how it counts and names.
struct Conventions {
  int firstLine = 1;
  int firstColumn = 1;
  bool pathsAreUris = false;
};

class StoppedTest {
 public:
  using Request = Json (StoppedTest::*)(const Json& arguments);
  // Null for another command.
  static Request requestNamed(const std::string& command);

  StoppedTest(Stop& stop, const Conventions& client) : stop_(stop), client_(client) {}

 private:
  // What a `variablesReference` stands for: the variables or the constants of a frame, or the elements of a list.
  struct Holder {
    enum Kind { Variables, Constants, Elements } kind;
    workbench::Scope* scope = nullptr;
    workbench::Variable list = {};
  };

  Json stackTrace(const Json& arguments);
  Json scopes(const Json& arguments);
  Json variables(const Json& arguments);
  Json setVariable(const Json& arguments);
  Json evaluate(const Json& arguments);
  Json completions(const Json& arguments);
  Json exceptionInfo(const Json& arguments);
  Json screen(const Json& arguments);
  Json targetAt(const Json& arguments);

  workbench::Scope& scopeIn(const Json& arguments);
  const Holder& holderIn(const Json& arguments) const;
  std::size_t referenceTo(Holder holder);
  Json shown(const workbench::Variable& variable, const char* valueKey);
  std::string run(const std::string& text, workbench::Scope& scope);

  Stop& stop_;
  const Conventions& client_;
  std::deque<Holder> holders_;
};

}  // namespace uit::dap
