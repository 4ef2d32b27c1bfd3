// Turns a message into a Value and back, from the list of its fields.
//
// A field is a bool, Int, double, string, Duration, Target, TargetPart, Value or Bytes, a struct with UIT_FIELDS, or an
// optional, vector or pair of these.
#pragma once

#include <uit/failure.h>
#include <uit/value.h>

#include <optional>
#include <tuple>

#define UIT_FIELDS(...)                           \
  auto fields() { return std::tie(__VA_ARGS__); } \
  auto fields() const { return std::tie(__VA_ARGS__); }

#define UIT_NOTICE(Name, ...)                            \
  static constexpr std::string_view messageName = #Name; \
  UIT_FIELDS(__VA_ARGS__)

#define UIT_REQUEST(Name, ReplyType, ...)                \
  using Reply = ReplyType;                               \
  static constexpr std::string_view messageName = #Name; \
  UIT_FIELDS(__VA_ARGS__)

namespace uit::wire {

// Content that need not be UTF-8.
struct Bytes {
  std::string content;
};

std::string toBase64(std::string_view bytes);
// Throws a BAD_INPUT Failure for anything else than base 64.
std::string fromBase64(std::string_view text);
[[noreturn]] void throwMalformed(std::string_view why);

template <class T, template <class...> class Template>
inline constexpr bool isA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template <class T>
Value pack(const T& field) {
  if constexpr (requires { field.fields(); }) {
    return std::apply([](const auto&... each) { return List{pack(each)...}; }, field.fields());
  } else if constexpr (isA<T, std::optional>) {
    return field ? pack(*field) : Value();
  } else if constexpr (isA<T, std::pair>) {
    return List{pack(field.first), pack(field.second)};
  } else if constexpr (isA<T, std::vector>) {
    List elements;
    for (const auto& element : field) elements.push_back(pack(element));
    return elements;
  } else if constexpr (std::is_same_v<T, Bytes>) {
    return toBase64(field.content);
  } else if constexpr (std::is_same_v<T, TargetPart>) {
    return Target{{field}};
  } else {
    return field;
  }
}

template <class T>
T unpack(const Value& value);

template <class... Fields>
void unpackInto(const Value& value, std::tuple<Fields&...> fields) {
  const List& list = value.get<List>();
  if (list.size() != sizeof...(Fields)) throwMalformed("it has the wrong number of fields");
  [[maybe_unused]] auto next = list.begin();
  std::apply([&](Fields&... each) { ((each = unpack<Fields>(*next++)), ...); }, fields);
}

// Throws a BAD_INPUT Failure if the value has another shape.
template <class T>
T unpack(const Value& value) {
  T field{};
  if constexpr (requires { field.fields(); }) {
    // A struct with no fields takes any value, such as the empty reply of an act.
    if constexpr (!std::is_empty_v<T>) unpackInto(value, field.fields());
  } else if constexpr (isA<T, std::optional>) {
    if (!value.isNothing()) field = unpack<typename T::value_type>(value);
  } else if constexpr (isA<T, std::pair>) {
    unpackInto(value, std::tie(field.first, field.second));
  } else if constexpr (isA<T, std::vector>) {
    for (const Value& element : value.get<List>()) field.push_back(unpack<typename T::value_type>(element));
  } else if constexpr (std::is_same_v<T, Bytes>) {
    field.content = fromBase64(value.get<Text>());
  } else if constexpr (std::is_same_v<T, TargetPart>) {
    if (value.get<Target>().parts.size() != 1) throwMalformed("a target has the wrong number of parts");
    field = value.get<Target>().parts.front();
  } else {
    field = value.as<T>();
  }
  return field;
}

}  // namespace uit::wire
