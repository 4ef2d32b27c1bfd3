// How messages travel between the driver and the probe: one JSON object a line, on one channel.
//
// The probe connects to the address in `socketVariable` and sends a Greeting. From then on each Request gets exactly
// one Reply. An act that has found its target sends Acting before it touches the app: should the app end before the
// Reply, the driver knows whether the act happened. A Notice may come at any time.
#pragma once

#include <string>
#include <string_view>

#include "runtime/wire/messages.h"

namespace uit::wire {

inline constexpr const char* socketVariable = "UIT_PROBE_SOCKET";
// Under `uit launch` the probe listens at this address, and greets each driver that connects.
inline constexpr const char* listeningVariable = "UIT_PROBE_LISTENS_AT";
// The key for QT_QPA_GENERIC_PLUGINS.
inline constexpr const char* pluginKey = "uitprobe";
inline constexpr std::size_t messageLimit = std::size_t{64} << 20;

// A line of a script. The file is empty if there is none.
struct Place {
  std::string file;
  Int line = 0;

  bool operator==(const Place&) const = default;
  std::string spelling() const { return file + ":" + std::to_string(line); }
};

// One of the requests of messages.h.
struct Packed {
  std::string name;
  Value fields;
};

// A step of stdlib/, or a message that may be sent on such a step's behalf.
struct Request {
  std::string verb;
  Arguments arguments;
  // How long an act may wait for its target. Checks and reads ask once.
  Duration timeout{};
  // The widget's own method is called in place of input events.
  bool directly = false;
  // Under `uit run --demo`, the sentence to show while the step plays at a person's pace.
  std::optional<std::string> caption;
  // The script expects this step to fail.
  bool isExpectedToFail = false;
  // The probe sends a StepPicture: before the step if it has sent none yet, and after the step if that works.
  bool wantsPictureOfStart = false;
  bool wantsPictureAfter = false;
  // An act whose target is not ready comes back after one wait, untouched, for as long as it has time left.
  bool mayBePostponed = false;
  // If there is one, the probe answers it and not the verb.
  std::optional<Packed> message;

  // The fields below stay in the driver.
  Place place;
  // The request is a check's second or later attempt.
  bool isRetry = false;
  // The request stands under `not`, `if` or `while`, so it may well be false.
  bool isQuestion = false;
  // `uit doctor` is asking, so a failure has no advice that is meant for a test.
  bool isDiagnosis = false;
  // It is the condition of a `whenever`, whose failure the test may never see.
  bool isAside = false;
};

template <class Message>
Request requestFor(const Message& message, Request step) {
  step.message = Packed{std::string(Message::messageName), pack(message)};
  return step;
}

template <class Message>
Request requestFor(const Message& message, Duration timeout) {
  return requestFor(message, Request{.timeout = timeout});
}

// A check that holds has neither a value nor a failure.
struct Reply {
  Value value;
  std::optional<Failure> failure;
  bool isPostponed = false;
};

// What both ends throw for an act that is postponed.
struct Postponed {};

struct Acting {};

using FromProbe = std::variant<Greeting, Acting, Reply, Notice>;

// One line, with its line break.
std::string encode(const Request& request);
std::string encode(const FromProbe& message);

// These throw a BAD_INPUT Failure for a line that is no such message.
Request decodeRequest(std::string_view line);
Reply decodeReply(std::string_view line);
FromProbe decodeFromProbe(std::string_view line);

}  // namespace uit::wire
