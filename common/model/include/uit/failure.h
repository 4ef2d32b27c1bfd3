#pragma once

#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace uit {

enum class Reason { NotFound, Ambiguous, NotActionable, CheckFailed, AppError, BadInput, CapabilityGap };

// NOT_FOUND, AMBIGUOUS and so on.
std::string_view reasonName(Reason reason);

// Why a step did not work. Thrown by verbs, values and the bodies of steps.
struct Failure : std::exception {
  Failure(Reason reason, std::string message, std::vector<std::string> notes = {});
  // A CHECK_FAILED. Both sides are spelt as in a script.
  static Failure mismatch(std::string message, std::string expected, std::string seen);

  const char* what() const noexcept override { return message.c_str(); }
  // To a check these mean "not so, yet". Any other reason is an error, even under `not`.
  bool meansFalse() const { return reason == Reason::NotFound || reason == Reason::CheckFailed; }

  Reason reason;
  std::string message;
  std::optional<std::string> expected;
  std::optional<std::string> seen;
  // One line each, such as the nearest elements or a unique target for each match.
  std::vector<std::string> notes;
  // A BAD_INPUT or a CAPABILITY_GAP is a set-up error, which @fails never expects, unless this is set.
  bool isExpectable = false;
};

}  // namespace uit
