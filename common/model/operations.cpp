#include <uit/failure.h>
#include <uit/operations.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <compare>
#include <limits>

#include "common/model/limits.h"
#include "common/model/utf8.h"

namespace uit::op {
namespace {

// The values may have come from the app, so this may be the bug that a test expects.
[[noreturn]] void refuse(std::string message) {
  Failure failure(Reason::BadInput, std::move(message));
  failure.isExpectable = true;
  throw Failure(std::move(failure));
}

constexpr Int leastInt = std::numeric_limits<Int>::min();
constexpr Int greatestInt = std::numeric_limits<Int>::max();

void expectToFit(bool fits) {
  if (!fits) refuse("overflow: the result does not fit in 64 bits");
}

double finite(double result) {
  if (!std::isfinite(result)) refuse("overflow: the result is too large for a number");
  return result == 0 ? 0 : result;  // There is no -0 in a script.
}

Int truncated(double number) {
  constexpr double bound = 0x1p63;
  expectToFit(number >= -bound && number < bound);
  return static_cast<Int>(number);
}

bool bothInts(const Operands& o) { return o.first.is<Int>() && o.second.is<Int>(); }
Int ticks(const Value& duration) { return duration.get<Duration>().count(); }

void expectDivisor(const Value& divisor) {
  if (divisor.as<double>() == 0) refuse("division by zero");
}

std::partial_ordering order(const Operands& o) {
  if (o.first.is<Text>()) return o.first.get<Text>() <=> o.second.get<Text>();
  if (o.first.is<Duration>()) return ticks(o.first) <=> ticks(o.second);
  if (bothInts(o)) return o.first.get<Int>() <=> o.second.get<Int>();
  return o.first.as<double>() <=> o.second.as<double>();
}

template <class Number>
Number parsed(const Text& text, const char* kind) {
  const std::size_t first = std::min(text.find_first_not_of(" \t\r\n"), text.size());
  const char* end = text.data() + std::max(first, text.find_last_not_of(" \t\r\n") + 1);
  Number number{};
  const auto [stop, error] = std::from_chars(text.data() + first, end, number);
  if (error == std::errc::result_out_of_range) refuse("overflow: " + spellText(text) + " does not fit in 64 bits");
  if (error != std::errc() || stop != end || !std::isfinite(static_cast<double>(number))) {
    refuse(spellText(text) + " is not " + kind);
  }
  return number;
}

Value mapped(const Value& elements, Value (*operation)(const Operands&)) {
  List results;
  for (const Value& element : elements.get<List>()) results.push_back(operation({element}));
  return results;
}

Text characterAt(const Text& text, Int position) {
  auto begin = text.begin();
  for (; position > 0; --position) begin = std::find_if(begin + 1, text.end(), startsCharacter);
  return {begin, std::find_if(begin + 1, text.end(), startsCharacter)};
}

}  // namespace

std::size_t weightOf(const Value& value) {
  std::size_t weight = 0;
  if (value.is<Text>()) weight = value.get<Text>().size();
  if (value.is<List>()) {
    for (const Value& element : value.get<List>()) weight += sizeof(Value) + weightOf(element);
  }
  if (value.is<Target>()) {
    for (const TargetPart& part : value.get<Target>().parts) {
      weight += sizeof(TargetPart) + part.name.size() + (part.id ? part.id->size() : 0);
      weight += (part.className ? part.className->size() : 0) + (part.icon ? part.icon->size() : 0);
      for (const Text& step : part.path) weight += step.size();
      for (const auto& [column, text] : part.where) weight += column.size() + text.size();
    }
  }
  return weight;
}

Text join(const List& pieces) {
  Text joined;
  for (const Value& piece : pieces) {
    joined += uit::toText(piece);
    expectWithinLimit(joined.size());
  }
  return joined;
}

Value list(List elements) {
  Value result(std::move(elements));
  expectWithinLimit(weightOf(result));
  return result;
}

Value add(const Operands& o) {
  if (o.first.is<Text>()) return join({o.first, o.second});
  if (o.first.is<Duration>()) return Duration(add({ticks(o.first), ticks(o.second)}).get<Int>());
  if (o.first.is<List>()) {
    List both = o.first.get<List>();
    both.insert(both.end(), o.second.get<List>().begin(), o.second.get<List>().end());
    return list(std::move(both));
  }
  if (!bothInts(o)) return finite(o.first.as<double>() + o.second.as<double>());
  const Int a = o.first.get<Int>(), b = o.second.get<Int>();
  expectToFit(b > 0 ? a <= greatestInt - b : a >= leastInt - b);
  return a + b;
}

Value subtract(const Operands& o) {
  if (o.first.is<Duration>()) return Duration(subtract({ticks(o.first), ticks(o.second)}).get<Int>());
  if (!bothInts(o)) return finite(o.first.as<double>() - o.second.as<double>());
  const Int a = o.first.get<Int>(), b = o.second.get<Int>();
  expectToFit(b > 0 ? a >= leastInt + b : a <= greatestInt + b);
  return a - b;
}

Value multiply(const Operands& o) {
  if (o.second.is<Duration>()) return multiply({o.second, o.first});
  if (o.first.is<Duration>()) {
    const Value product = multiply({ticks(o.first), o.second});
    return Duration(product.is<Int>() ? product.get<Int>() : truncated(std::round(product.get<double>())));
  }
  if (!bothInts(o)) return finite(o.first.as<double>() * o.second.as<double>());
  const Int a = o.first.get<Int>(), b = o.second.get<Int>();
  const auto wrapped = static_cast<Int>(static_cast<std::uint64_t>(a) * static_cast<std::uint64_t>(b));
  expectToFit(a == 0 || (a == -1 ? b != leastInt : wrapped / a == b));
  return wrapped;
}

Value divide(const Operands& o) {
  expectDivisor(o.second);
  if (o.first.is<Duration>()) return Duration(toInt({divide({ticks(o.first), o.second})}).get<Int>());
  if (!bothInts(o)) return finite(o.first.as<double>() / o.second.as<double>());
  return o.second.get<Int>() == -1 ? negate({o.first}) : Value(o.first.get<Int>() / o.second.get<Int>());
}

Value remainder(const Operands& o) {
  expectDivisor(o.second);
  if (!bothInts(o)) return finite(std::fmod(o.first.as<double>(), o.second.as<double>()));
  return o.second.get<Int>() == -1 ? 0 : o.first.get<Int>() % o.second.get<Int>();
}

Value negate(const Operands& o) { return subtract({o.first.is<Duration>() ? Value(Duration()) : Value(0), o.first}); }

Value equal(const Operands& o) { return o.first == o.second; }
Value unequal(const Operands& o) { return o.first != o.second; }
Value less(const Operands& o) { return std::is_lt(order(o)); }
Value lessOrEqual(const Operands& o) { return std::is_lteq(order(o)); }
Value greater(const Operands& o) { return std::is_gt(order(o)); }
Value greaterOrEqual(const Operands& o) { return std::is_gteq(order(o)); }
Value invert(const Operands& o) { return !o.first.get<bool>(); }

void expectIndex(Int index, Int length) {
  if (index >= 0 && index < length) return;
  refuse("index " + std::to_string(index) + " is out of range: the length is " + std::to_string(length) +
         ", and indexes count from 0");
}

Value index(const Operands& o) {
  const Int position = o.second.get<Int>();
  expectIndex(position, length(o).get<Int>());
  return o.first.is<Text>() ? characterAt(o.first.get<Text>(), position) : o.first.get<List>()[position];
}

Value length(const Operands& o) {
  if (o.first.is<List>()) return static_cast<Int>(o.first.get<List>().size());
  return static_cast<Int>(std::ranges::count_if(o.first.get<Text>(), startsCharacter));
}

Value toInt(const Operands& o) {
  if (o.first.is<Text>()) return parsed<Int>(o.first.get<Text>(), "an int");
  return o.first.is<double>() ? truncated(o.first.get<double>()) : o.first.get<Int>();
}

Value toNumber(const Operands& o) {
  return o.first.is<Text>() ? finite(parsed<double>(o.first.get<Text>(), "a number")) : o.first.as<double>();
}

Value toText(const Operands& o) { return join({o.first}); }
Value same(const Operands& o) { return o.first; }

Value pathOf(const Operands& o) { return o.first.is<List>() ? mapped(o.first, pathOf) : Path{o.first.get<Text>()}; }

Value widen(const Operands& o) { return o.first.is<List>() ? mapped(o.first, widen) : o.first.as<double>(); }

Value named(const Operands& o) { return o.first.get<Target>().named(o.second.get<Text>()); }
Value starting(const Operands& o) { return o.first.get<Target>().starting(o.second.get<Text>()); }
Value containing(const Operands& o) { return o.first.get<Target>().containing(o.second.get<Text>()); }
Value where(const Operands& o) { return o.first.get<Target>().where(o.second.get<Text>(), o.third.get<Text>()); }
Value id(const Operands& o) { return o.first.get<Target>().id(o.second.get<Text>()); }
Value number(const Operands& o) { return o.first.get<Target>().number(o.second.get<Int>()); }
Value in(const Operands& o) { return o.first.get<Target>().in(o.second.get<Target>()); }
Value beside(const Operands& o) { return o.first.get<Target>().beside(o.second.get<Target>()); }
Value having(const Operands& o) { return o.first.get<Target>().having(o.second.get<Target>()); }
Value ofClass(const Operands& o) { return o.first.get<Target>().ofClass(o.second.get<Text>()); }
Value icon(const Operands& o) { return o.first.get<Target>().icon(o.second.get<Text>()); }
Value focused(const Operands& o) { return o.first.get<Target>().focused(); }
Value item(const Operands& o) { return uit::item(o.first.as<Path>()); }
Value point(const Operands& o) { return uit::point(o.first.get<Int>(), o.second.get<Int>()); }

}  // namespace uit::op
