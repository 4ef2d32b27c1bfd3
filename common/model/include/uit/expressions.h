// A script's operators and functions, with C++ types. Generated code uses them where C++'s own would differ from a
// script's: they throw a BAD_INPUT Failure for an overflow, a division by zero, a bad index or a value past its limit.
#pragma once

#include <uit/operations.h>

#include <initializer_list>
#include <type_traits>

namespace uit {

// An int, a number or a duration.
template <class T>
concept Quantity = std::is_arithmetic_v<T> || std::is_convertible_v<T, Duration>;

// What arithmetic on two quantities gives.
template <class A, class B>
using ArithmeticResult =
    std::conditional_t<!std::is_arithmetic_v<A> || !std::is_arithmetic_v<B>, Duration,
                       std::conditional_t<std::is_integral_v<A> && std::is_integral_v<B>, Int, double>>;

#define UIT_ARITHMETIC(name)                                                   \
  template <Quantity A, Quantity B>                                            \
  ArithmeticResult<A, B> name(A left, B right) {                               \
    return op::name({Value(left), Value(right)}).as<ArithmeticResult<A, B>>(); \
  }
UIT_ARITHMETIC(add)
UIT_ARITHMETIC(subtract)
UIT_ARITHMETIC(multiply)
UIT_ARITHMETIC(divide)
UIT_ARITHMETIC(remainder)
#undef UIT_ARITHMETIC

template <Quantity T>
ArithmeticResult<T, T> negate(T value) {
  return subtract(T(), value);
}

Int toInt(const Value& value);
double toNumber(const Value& value);

// The pieces as one text, each as it reads when it is inserted.
Text join(std::initializer_list<Value> pieces);
// Text is measured and indexed in characters, not in bytes.
Int length(const Value& textOrList);
Text elementAt(const Text& text, Int index);

template <class T>
Int length(const std::vector<T>& list) {
  return static_cast<Int>(list.size());
}

template <class T>
T elementAt(const std::vector<T>& list, Int index) {
  op::expectIndex(index, length(list));
  return list[static_cast<std::size_t>(index)];
}

template <class T>
std::vector<T> listOf(std::initializer_list<T> elements) {
  op::list(List(elements.begin(), elements.end()));
  return elements;
}

template <class T>
std::vector<T> concatenate(const std::vector<T>& first, const std::vector<T>& second) {
  return op::add({Value(first), Value(second)}).as<std::vector<T>>();
}

// A list of texts as a list of paths, each of one step.
template <class Paths>
Paths pathsOf(const Value& texts) {
  return op::pathOf({texts}).as<Paths>();
}

}  // namespace uit
