// The values of the language, as the compiler, the player and generated C++ all hold them.
#pragma once

#include <uit/target.h>

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace uit {

using Int = std::int64_t;
using Text = std::string;
using Duration = std::chrono::microseconds;
using Path = std::vector<Text>;

class Value;
using List = std::vector<Value>;

inline constexpr std::size_t valueLimit = std::size_t{16} << 20;

// Keys, choices, words and secrets are text here, and a path is a list of text.
class Value {
 public:
  Value();
  Value(bool value);
  Value(int value);
  Value(Int value);
  Value(double value);
  Value(const char* value);
  Value(Text value);
  Value(Duration value);
  Value(Target value);
  Value(List value);
  template <class T>
  Value(const std::vector<T>& values) : Value(List(values.begin(), values.end())) {}

  // Out of line, so that a test's source need not compile the variant's machinery.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  template <class T>
  bool is() const {
    return std::holds_alternative<T>(data_);
  }
  bool isNothing() const { return is<std::monostate>(); }

  // Throws a BAD_INPUT Failure if the value has another type.
  template <class T>
  const T& get() const {
    if (!is<T>()) refuseType();
    return *std::get_if<T>(&data_);
  }

  // Like get, but an int also gives a double, and a list gives a vector of its elements' type.
  template <class T>
  T as() const {
    if constexpr (std::is_same_v<T, Value>) {
      return *this;
    } else if constexpr (std::is_same_v<T, double>) {
      return is<Int>() ? static_cast<double>(get<Int>()) : get<double>();
    } else if constexpr (!std::is_same_v<T, Text> && requires { typename T::value_type; }) {
      T elements;
      for (const Value& element : get<List>()) elements.push_back(element.as<typename T::value_type>());
      return elements;
    } else {
      return get<T>();
    }
  }

  bool operator==(const Value& other) const;

 private:
  [[noreturn]] void refuseType() const;

  std::variant<std::monostate, bool, Int, double, Text, Duration, Target, List> data_;
};

struct Argument {
  std::string name;
  Value value;
};

// A verb's arguments, under the names of its step's parameters.
struct Arguments {
  std::vector<Argument> all;

  const Value* find(std::string_view name) const;
  // Throws a BAD_INPUT Failure if there is none of that name.
  const Value& at(std::string_view name) const;
};

// As a script would write it: text in quotes, `500 ms`, `button "OK" in the dialog`.
std::string spell(const Value& value);
std::string spellText(std::string_view text);
// As it reads when inserted into text.
Text toText(const Value& value);

}  // namespace uit
