#pragma once

#include <string_view>

namespace uit {

// The word of the `provides` clause whose step stands in for this verb. Empty for most verbs.
constexpr std::string_view capabilityOf(std::string_view verb) {
  if (verb == "logIn") return "login";
  if (verb == "closeScreen") return "close";
  return verb == "reset" || verb == "navigate" ? verb : std::string_view();
}

}  // namespace uit
