#include "runtime/client/incidents.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "common/model/excerpts.h"
#include "common/pattern/pattern.h"

namespace uit {
namespace {

constexpr std::size_t longestIncidentMessage = 6000;
constexpr std::size_t mostReportedOfAKind = 20;

std::vector<Pattern> patternsToIgnore(const IncidentRules& rules) {
  std::vector<Pattern> patterns;
  for (const std::string& source : rules.ignore) {
    if (const auto& fault = patterns.emplace_back(source).fault())
      throw Failure(Reason::BadInput, spellText(source) + " is not a regular expression: " + *fault);
  }
  return patterns;
}

std::string_view remedyFor(IncidentKind kind) {
  switch (kind) {
    case IncidentKind::ExitStatus: return "if the test expects it, `check the app has exited with code …`";
    case IncidentKind::CrashOnExit: return R"(uit left the app's event loops; end = "kill" under [app] would kill it)";
    case IncidentKind::OpenAlert: return "if the test expects the box, check what it says, or answer it";
    case IncidentKind::EmptyCheck: return "look for a misspelt name, or first check that the thing is there";
    default: return "if the test expects it, `check the app's output contains` a part of it";
  }
}

}  // namespace

std::vector<Incident> reportable(std::vector<Incident> incidents, const IncidentRules& rules, const Secrets& secrets) {
  std::erase_if(incidents, [&](const Incident& each) { return rules.levelOf(each.kind) == IncidentLevel::Off; });
  if (incidents.empty()) return {};
  const std::vector<Pattern> ignored = patternsToIgnore(rules);
  std::vector<Incident> kept;
  std::map<IncidentKind, std::size_t> counts;
  for (Incident& incident : incidents) {
    if (std::ranges::any_of(ignored, [&](const Pattern& each) { return each.isFoundIn(incident.message); })) continue;
    if (++counts[incident.kind] > mostReportedOfAKind) continue;
    incident.message = abridged(secrets.hide(std::move(incident.message)), longestIncidentMessage);
    incident.isError = rules.levelOf(incident.kind) == IncidentLevel::Error;
    kept.push_back(std::move(incident));
  }
  for (auto last = kept.rbegin(); last != kept.rend(); ++last) {
    if (const std::size_t count = std::exchange(counts[last->kind], 0); count > mostReportedOfAKind)
      last->message += fmt::format("\n(and {} more of this kind)", count - mostReportedOfAKind);
  }
  return kept;
}

Failure failureFor(const Incident& incident) {
  const std::string_view message = incident.message;
  // A traceback names its exception last.
  const std::string_view headline = message.starts_with("Traceback") ? message.substr(message.rfind('\n') + 1)
                                                                     : message.substr(0, message.find('\n'));
  return {incident.kind == IncidentKind::EmptyCheck ? Reason::CheckFailed : Reason::AppError,
          fmt::format("the incident {} is an error: {}", incidentName(incident.kind), abridged(headline, 200)),
          {std::string(remedyFor(incident.kind)), "[incidents] in uit.toml sets the level of each kind"}};
}

}  // namespace uit
