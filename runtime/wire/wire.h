// The messages between the driver and the probe: one JSON object a line, on a local socket.
//
// The probe connects to the path in `socketVariable` and greets with a Reply whose value is [its process id, the
// version of the app's Qt]. From then on each Request gets exactly one Reply. An act that has found its target sends
// `actingNotice` before it touches the app: should the app end before the Reply, the driver knows whether the act
// happened. Besides the verbs that stdlib/ declares, the probe answers these:
//
//   probe.settle        replies once the app has handled all it has queued
//   probe.awaitChange   replies once the app may have changed, or when the time limit is up
//   probe.screenshot    saves a PNG of the app's windows to `file`, with the last target found marked
//   probe.tree          gives the screen as text: an indented tree of targets that each match one element
//   probe.verbs         gives the names of its verbs that stdlib/ declares
//   probe.quit          closes the app as a person would; the reply comes first
//   probe.reset         moves the pointer home and closes popups and modal dialogs
//   probe.record        appends a person's steps to the file `journal`, or stops if that is empty. Each line is a Reply
//                       of ["step", its number, the numbers of the steps it replaces, its readings]; a reading is a
//                       verb and its arguments. With `pick`, the next click gives ["checks", 0, [], the readings of
//                       each]. With `timed`, the steps are single events and the times between them
//   probe.accounts      gives every full target of the element that `target` matches
//   probe.secret        gives a list with the variable for a password in `target`, or in the focus; else an empty one
//   probe.bounds        gives the x, y, width and height on screen of where a click reaches that element
//
// Those for the clock, snapshots and threads are in runtime/probe/steering/.
#pragma once

#include <uit/failure.h>
#include <uit/value.h>

#include <optional>
#include <string>
#include <string_view>

namespace uit::wire {

inline constexpr const char* socketVariable = "UIT_PROBE_SOCKET";
// The key for QT_QPA_GENERIC_PLUGINS.
inline constexpr const char* pluginKey = "uitprobe";
inline constexpr std::string_view actingNotice = "\n";
inline constexpr std::size_t messageLimit = std::size_t{64} << 20;

struct Request {
  std::string verb;
  Arguments arguments;
  // How long an act may wait for its target. Checks and reads ask once.
  Duration timeout{};
  // The widget's own method is called in place of input events.
  bool directly = false;
  // Under `uit run --demo`, the sentence to show while the step plays at a person's pace.
  std::optional<std::string> caption;
  // The script's file and line, for the driver's messages. It is not sent.
  std::string place;
  // Nor are these: it is a check's second or later attempt; it stands under `not`, `if` or `while`, so may be false.
  bool isRetry = false;
  bool isQuestion = false;
};

// A check that holds has neither a value nor a failure.
struct Reply {
  Value value;
  std::optional<Failure> failure;
};

// One line, with its line break.
std::string encode(const Request& request);
std::string encode(const Reply& reply);

// These throw a BAD_INPUT Failure for a line that is no such message.
Request decodeRequest(std::string_view line);
Reply decodeReply(std::string_view line);

}  // namespace uit::wire
