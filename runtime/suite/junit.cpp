// JUnit XML as Jenkins, GitLab and GitHub's reporters read it: one suite for each file.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "common/system/files.h"
#include "runtime/suite/checkout.h"
#include "runtime/suite/markup.h"
#include "runtime/suite/report.h"

namespace uit::suite {
namespace {

struct JUnitSuite {
  std::string name;
  std::size_t run = 0;
  Tally tally;
  Duration duration{};
};

std::string countAttributes(const Tally& tally, Duration duration, std::size_t errors = 0) {
  return fmt::format(R"(tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}")", tally.total() + errors,
                     tally.failed, errors, tally.skipped, inSeconds(duration));
}

// Without these a run that was interrupted, or lacks a shard, would read as green.
std::string problemSuite(const std::vector<std::string>& problems) {
  if (problems.empty()) return "";
  std::string xml = fmt::format("  <testsuite name=\"uit\" {}>\n", countAttributes({}, {}, problems.size()));
  for (const std::string& problem : problems) {
    xml += fmt::format("    <testcase name=\"{0}\" classname=\"uit\" time=\"0\"><error message=\"{0}\"/></testcase>\n",
                       escaped(problem));
  }
  return xml + "  </testsuite>\n";
}

// A test case has one <failure>, so that of `after each` joins the test's own.
std::string failureElement(const char* name, const std::vector<TestFailure>& failures, bool inStackTrace) {
  if (failures.empty()) return "";
  std::string text;
  for (const TestFailure& failure : failures) text += escaped(describe(failure));
  if (inStackTrace) text = "<stackTrace>" + text + "</stackTrace>";
  const Failure& first = failures.front().failure;
  return fmt::format("      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n", name, reasonName(first.reason),
                     escaped(first.message), text);
}

// Jenkins takes what follows the last dot for the class, and the rest for its package.
std::string classOf(std::string suite, const std::string& file) {
  constexpr std::string_view ending = ".uit";
  if (file.ends_with(ending)) suite.erase(file.size() - ending.size(), ending.size());
  std::ranges::replace(suite, '.', '_');
  std::replace(suite.begin(), suite.begin() + static_cast<std::ptrdiff_t>(file.rfind('/') + 1), '/', '.');
  return suite.substr(suite.starts_with('.'));
}

std::string caseElement(const Result& result, const std::string& suite) {
  const bool failed = result.status == Status::Failed;
  std::string body = failed ? failureElement("failure", result.failures, false) : "";
  // Maven Surefire's names for the attempts before the last.
  for (const TestFailure& earlier : result.earlierFailures)
    body += failureElement(failed ? "rerunFailure" : "flakyFailure", {earlier}, true);
  if (result.status == Status::Skipped) {
    body = result.interrupted ? "      <skipped message=\"the run was interrupted\"/>\n" : "      <skipped/>\n";
  }
  if (failed && !result.failures.empty() && !result.failures.front().evidence.screenshot.empty()) {
    body += fmt::format("      <system-out>[[ATTACHMENT|{}]]</system-out>\n",
                        escaped(pathInCheckout(result.failures.front().evidence.screenshot)));
  }
  std::string incidents;
  for (const Incident& incident : result.incidents) incidents += escaped(describe(incident));
  if (!incidents.empty()) body += "      <system-err>" + incidents + "</system-err>\n";
  return fmt::format("    <testcase name=\"{}\" classname=\"{}\" file=\"{}\" line=\"{}\" time=\"{:.3f}\"{}\n",
                     escaped(result.name()), escaped(classOf(suite, result.test.file)), escaped(result.test.file),
                     result.test.line, inSeconds(result.duration),
                     body.empty() ? "/>" : ">\n" + body + "    </testcase>");
}

std::vector<JUnitSuite> suitesOf(Report& report) {
  const bool severalPlatforms = report.platforms().size() > 1;
  std::vector<JUnitSuite> suites;
  report.forEach([&](const Result& result) {
    const std::string name = result.test.file + (severalPlatforms ? " on " + report.runs.at(result.run).platform : "");
    if (suites.empty() || suites.back().name != name) suites.push_back({name, result.run});
    suites.back().tally.add(result.status);
    suites.back().duration += result.duration;
  });
  return suites;
}

}  // namespace

void writeJUnit(Report& report, const std::string& path) {
  const std::vector<JUnitSuite> suites = suitesOf(report);
  Duration duration{};
  for (const Run& run : report.runs) duration += run.duration;

  FileDraft file(path);
  file.append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"uit\" " +
              countAttributes(report.tally(), duration, report.problems.size()) + ">\n");
  auto suite = suites.begin();
  std::size_t written = 0;
  report.forEach([&](const Result& result) {
    if (written == 0) {
      file.append(fmt::format("  <testsuite name=\"{}\" {} timestamp=\"{}\">\n", escaped(suite->name),
                              countAttributes(suite->tally, suite->duration),
                              escaped(report.runs.at(suite->run).started.substr(0, 19))));
    }
    file.append(caseElement(result, suite->name));
    if (++written < suite->tally.total()) return;
    file.append("  </testsuite>\n");
    ++suite;
    written = 0;
  });
  file.append(problemSuite(report.problems) + "</testsuites>\n");
  file.publish();
}

}  // namespace uit::suite
