// Named places at which a test can hold a thread:
//
//   UIT_THREAD("saver");
//   UIT_BREAKPOINT("balance read");
//   UIT_BREAKPOINT("row saved", {"row", row}, {"table", name});
//
// Unless UIT_ENABLE_BREAKPOINTS is defined, they compile to nothing. This header needs C++17, and no other part of uit.
#pragma once

#ifndef UIT_ENABLE_BREAKPOINTS

#include <initializer_list>

// The arguments are never evaluated, but they count as used.
#define UIT_BREAKPOINT(...) UIT_BREAKPOINT_WITH(__VA_ARGS__, )
#define UIT_BREAKPOINT_WITH(name, ...) static_cast<void>(false && ::uit::detail::ignore(name, {__VA_ARGS__}))
#define UIT_THREAD(...) static_cast<void>(false && ::uit::detail::ignore(__VA_ARGS__, {}))

namespace uit {
namespace detail {

// By value, since taking a variable's address would change the code around the breakpoint.
struct IgnoredValue {
  template <class Name, class T>
  constexpr IgnoredValue(Name /*name*/, T /*value*/) {}
};

template <class Name>
constexpr bool ignore(Name /*name*/, std::initializer_list<IgnoredValue> /*values*/) {
  return false;
}

}  // namespace detail

using NamedValue = detail::IgnoredValue;

}  // namespace uit

#else

#include <charconv>
#include <cmath>
#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#ifdef _WIN32
// As windows.h declares them, whose macros an app may not want.
struct HINSTANCE__;  // NOLINT(bugprone-reserved-identifier)
extern "C" __declspec(dllimport) HINSTANCE__* __stdcall GetModuleHandleA(const char* name);
extern "C" __declspec(dllimport) std::intptr_t(__stdcall* __stdcall GetProcAddress(HINSTANCE__* module,
                                                                                   const char* name))();
#else
#include <dlfcn.h>
#endif

#define UIT_BREAKPOINT(...) UIT_BREAKPOINT_WITH(__VA_ARGS__, )
#define UIT_BREAKPOINT_WITH(name, ...) ::uit::detail::reachBreakpoint(name, {__VA_ARGS__})
#define UIT_THREAD(...) ::uit::detail::nameThread(__VA_ARGS__)

namespace uit {

// A number, bool, enumerator, string or QString, kept as text.
struct NamedValue {
  template <class T>
  NamedValue(std::string valueName, const T& value) : name(std::move(valueName)), text(textOf(value)) {}

  std::string name;
  std::string text;

 private:
  template <class T>
  static std::string textOf(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      return value ? "true" : "false";
    } else if constexpr (std::is_enum_v<T>) {
      return std::to_string(static_cast<std::underlying_type_t<T> >(value));
    } else if constexpr (std::is_arithmetic_v<T>) {
      // A script spells 2000000.0 without an exponent.
      if constexpr (std::is_floating_point_v<T>) {
        if (std::abs(value) < 1e15 && std::trunc(value) == value) return std::to_string(static_cast<long long>(value));
      }
      char digits[64];
      return {digits, std::to_chars(digits, digits + sizeof digits, value).ptr};
    } else if constexpr (std::is_constructible_v<std::string, T>) {
      return std::string(value);
    } else {
      return value.toStdString();
    }
  }
};

namespace detail {

// A TestableThread sets this in its thread. On Linux it is one variable across shared libraries.
struct BreakpointListener {
  void (*reached)(void* context, const std::string& name, const std::vector<NamedValue>& values) = nullptr;
  void* context = nullptr;
};
#ifndef _WIN32
[[gnu::visibility("default")]]
#endif
inline thread_local BreakpointListener breakpointListener;

// Null unless uit has started this program.
template <class Function>
Function* probeFunction(const char* name) {
#ifdef _WIN32
  HINSTANCE__* const library = ::GetModuleHandleA("libuit_preload.dll");
  void* const finder = library ? reinterpret_cast<void*>(::GetProcAddress(library, "uitProbeFunction")) : nullptr;
#else
  void* const finder = ::dlsym(RTLD_DEFAULT, "uitProbeFunction");
#endif
  const auto find = reinterpret_cast<void* (*)(const char*)>(finder);
  return find ? reinterpret_cast<Function*>(find(name)) : nullptr;
}

inline void reachBreakpoint(const std::string& name, const std::vector<NamedValue>& values) {
  if (breakpointListener.reached) return breakpointListener.reached(breakpointListener.context, name, values);
  static auto* const reach = probeFunction<void(const char*, const char* const*, std::size_t)>("uitReachBreakpoint");
  if (!reach) return;
  std::vector<const char*> texts;
  for (const NamedValue& value : values) texts.insert(texts.end(), {value.name.c_str(), value.text.c_str()});
  reach(name.c_str(), texts.data(), values.size());
}

inline void nameThread(const std::string& name) {
  static auto* const give = probeFunction<void(const char*)>("uitNameThread");
  if (give) give(name.c_str());
}

}  // namespace detail
}  // namespace uit

#endif
