// Steps and constants as C++, for a vocabulary's files and for a script's own.
#pragma once

#include "compiler/emit/cpp_bodies.h"

namespace uit::emit {

// The comment that opens a generated file.
std::string cppNotice(const std::string& file);
std::string cppIncludes(const std::vector<const plan::Vocabulary*>& vocabularies);

// For a constant that needs no running test. `constant` has its C++ name.
void writeConstant(CppWriter& out, const plan::Constant& constant, std::string_view specifier);
// The struct of the step's arguments, and its function.
void writeDeclaration(CppWriter& out, const plan::Step& step);
void writeDefinition(CppWriter& out, const plan::Step& step, const CppBody& body);
// A call with the first `count` arguments taken from a uit::Arguments named `given`. The rest have their defaults.
Cpp cppCallWithGiven(const plan::Step& step, std::size_t count);

}  // namespace uit::emit
