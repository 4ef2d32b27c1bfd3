// Users' names, types and values as C++. Whatever a name holds, it stays a name.
#pragma once

#include "compiler/emit/cpp_layout.h"
#include "compiler/plan/plan.h"

namespace uit::emit {

std::string cppName(std::string_view name);
std::string cppType(const plan::Type& type);
// Whether C++ copies a value of the type as cheaply as a reference to it.
bool isScalar(const plan::Type& type);
Cpp cppLiteral(const Value& value, const plan::Type& type);
// The function that makes a target of this role.
std::string cppFunctionOf(Role role);

std::string cppNamespace(const plan::Vocabulary& vocabulary);
std::string cppArgumentsType(const plan::Step& step);
// The vocabulary's constants, each under a C++ name that none of its steps has.
std::vector<plan::Constant> cppConstants(const plan::Vocabulary& vocabulary);

}  // namespace uit::emit
