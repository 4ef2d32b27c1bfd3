#include <fmt/format.h>
#include <uit/outcome.h>

#include "common/model/differences.h"

namespace uit {

std::string describeDetails(const Failure& failure) {
  const Comparison sides = compare(failure.expected, failure.seen);
  std::string text = sides.differingLines.empty() ? "" : "  - expected, + seen\n";
  for (const std::string& line : sides.differingLines) text += fmt::format("  {}\n", line);
  if (sides.expected) text += fmt::format("  expected: {}\n", *sides.expected);
  if (sides.seen) text += fmt::format("  seen:     {}\n", *sides.seen);
  for (const std::string& note : failure.notes) text += fmt::format("  {}\n", note);
  return text;
}

std::string describe(const TestFailure& failure) {
  const Failure& cause = failure.failure;
  std::string text = fmt::format("error: {} [{}]\n", cause.message, reasonName(cause.reason));
  for (const StepRecord& link : failure.trace) {
    if (&link == failure.trace.data()) {
      text = fmt::format("{}:{}: {}{:>5} | {}\n", link.file, link.line, text, link.line, link.text);
    } else {
      text += fmt::format("{}:{}: note: at {}\n", link.file, link.line, link.text);
    }
  }
  text += describeDetails(cause);
  const Evidence& evidence = failure.evidence;
  if (!evidence.expectedImage.empty()) text += fmt::format("  expected:   {}\n", evidence.expectedImage);
  if (!evidence.seenImage.empty()) text += fmt::format("  seen:       {}\n", evidence.seenImage);
  if (!evidence.differenceImage.empty()) text += fmt::format("  difference: {}\n", evidence.differenceImage);
  if (!evidence.screenshot.empty()) text += fmt::format("  screenshot: {}\n", evidence.screenshot);
  if (!evidence.tree.empty()) text += fmt::format("  elements:   {}\n", evidence.tree);
  if (!evidence.output.empty()) text += fmt::format("  app output: {}\n", evidence.output);
  return text;
}

std::string describe(const Incident& incident) {
  std::string text = incident.line == 0 ? "" : fmt::format("{}:{}: ", incident.file, incident.line);
  text += fmt::format("{}: {}: ", incident.isError ? "error" : "note", incidentName(incident.kind));
  for (const char c : incident.message) text += c == '\n' ? std::string("\n    ") : std::string(1, c);
  return text + "\n";
}

std::string describeExpected(const TestFailure& failure) {
  const std::string place =
      failure.trace.empty() ? "" : fmt::format("{}:{}: ", failure.trace.front().file, failure.trace.front().line);
  return fmt::format("{}note: failed as expected: {} [{}]\n", place, failure.failure.message,
                     reasonName(failure.failure.reason));
}

}  // namespace uit
