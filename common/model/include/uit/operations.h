// The operators and functions of the language. The compiler works out constants with these, the player evaluates
// with them and <uit/expressions.h> calls them, so all three agree. They throw a BAD_INPUT Failure where there is no
// answer.
#pragma once

#include <uit/value.h>

// clang-format off
#define UIT_OPERATIONS(X) \
  X(add) X(subtract) X(multiply) X(divide) X(remainder) X(negate) \
  X(equal) X(unequal) X(less) X(lessOrEqual) X(greater) X(greaterOrEqual) X(invert) \
  X(index) X(length) X(toInt) X(toNumber) X(toText) X(same) X(widen) X(pathOf) \
  X(named) X(starting) X(containing) X(where) X(id) X(number) X(in) X(beside) X(item) X(point) \
  X(ofClass) X(icon) X(focused) X(having)
// clang-format on

namespace uit::op {

// In braces, so that C++ too works them out from left to right.
struct Operands {
  Value first = {};
  Value second = {};
  Value third = {};
};

#define UIT_OPERATION(name) Value name(const Operands& operands);
UIT_OPERATIONS(UIT_OPERATION)
#undef UIT_OPERATION

Text join(const List& pieces);
Value list(List elements);
void expectIndex(Int index, Int length);

// What a value counts for against valueLimit.
std::size_t weightOf(const Value& value);

}  // namespace uit::op
