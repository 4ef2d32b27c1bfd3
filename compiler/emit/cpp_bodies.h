// Statements as C++ that makes the same calls on the driver as the player does.
#pragma once

#include "compiler/emit/cpp_expressions.h"

namespace uit::emit {

// The statements of one function.
struct CppBody {
  struct Line {
    // The script's line if the code names its place, else 0.
    int number;
    int depth;
    Cpp code;
  };

  void writeTo(CppWriter& out, int depth) const;
  // The client as a parameter, with a name only if the statements use it.
  std::string uiParameter(std::string_view type = "Client") const;

  std::vector<Line> lines;
  bool usesUi = false;
  bool usesArguments = false;
};

// `step` is the one whose body this is, or null for a test or a hook.
CppBody cppBody(const plan::Body& body, const plan::Step* step, NamedConstants& constants);
// The statement that hands a `whenever` to the client.
std::vector<CppBody::Line> cppWhenever(const plan::Whenever& whenever, NamedConstants& constants);
// A call of the step's typed function, with the code of each argument. One that has none keeps its struct's default.
Cpp cppCall(const plan::Step& step, Cpp ui, const std::vector<std::optional<Cpp>>& arguments);

}  // namespace uit::emit
