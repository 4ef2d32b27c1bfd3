// Users' names and text as C++. Whatever they hold, it stays a name or text.
#pragma once

#include "compiler/plan/plan.h"

namespace uit::emit {

std::string cppName(std::string_view name);
std::string cppString(std::string_view text);
// A comment of one line, with its line break. Empty for empty text.
std::string cppComment(std::string_view text);
std::string cppType(const plan::Type& type);
std::string cppLiteral(const Value& value, const plan::Type& type);

std::string cppNamespace(const plan::Vocabulary& vocabulary);
std::string cppArgumentsType(const plan::Step& step);

}  // namespace uit::emit
