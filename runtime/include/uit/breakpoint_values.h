// The named values that a thread has at a breakpoint, for conditions on them.
#pragma once

#ifndef UIT_ENABLE_BREAKPOINTS
#error "Define UIT_ENABLE_BREAKPOINTS for the test and for the code that it steers."
#endif

#include <uit/breakpoint.h>

#include <optional>
#include <stdexcept>

namespace uit {

// The thread did not get to where it was sent, or a condition does not fit its breakpoint. The message says which.
struct ThreadError : std::runtime_error {
  using runtime_error::runtime_error;
};

struct BreakpointValues {
  // These throw a ThreadError if the breakpoint has no value of that name, or if that is not a number.
  const std::string& text(const std::string& name) const {
    std::string names;
    for (const NamedValue& value : all) {
      if (value.name == name) return value.text;
      names += (names.empty() ? "" : ", ") + quoted(value.name);
    }
    throw ThreadError("the breakpoint " + quoted(breakpoint) + " has no value named " + quoted(name) + ": it has " +
                      (names.empty() ? "none" : names));
  }

  double number(const std::string& name) const {
    if (const std::optional<double> value = parse<double>(text(name))) return *value;
    throw ThreadError("at the breakpoint " + quoted(breakpoint) + ", " + quoted(name) + " is " + quoted(text(name)) +
                      ", which is not a number");
  }

  // Nothing unless the whole text is such a number.
  template <class Number>
  static std::optional<Number> parse(const std::string& text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
  }

  std::string breakpoint;
  std::vector<NamedValue> all;

 private:
  static std::string quoted(const std::string& text) { return '"' + text + '"'; }
};

}  // namespace uit
