#include "runtime/driver/app_watch.h"

#include <algorithm>
#include <array>

namespace uit {

void AppWatch::enterStep(const wire::Place& place) {
  basis = {};
  if (place != log_.currentPlace()) log_.enterStep(place, outputSize());
}

void AppWatch::take(const wire::Notice& notice) {
  if (const auto* incident = std::get_if<wire::IncidentNotice>(&notice)) {
    log_.add(incidentKindNamed(incident->kind).value_or(IncidentKind::Critical), incident->message, log_.currentPlace(),
             outputSize());
  } else if (const auto* sighting = std::get_if<wire::SightingNotice>(&notice)) {
    sightings_.add(sighting->part);
  } else if (const auto* lastWords = std::get_if<wire::CrashNotice>(&notice)) {
    crash = *lastWords;
  } else if (std::holds_alternative<wire::NegativeCheckNotice>(notice)) {
    basis.isNegative = true;
  } else if (const auto* look = std::get_if<wire::EmptyLookNotice>(&notice)) {
    if (!look->missingOuterPart || !sightings_.include(*look->missingOuterPart)) basis.emptyLook = look->why;
  }
}

std::vector<PrintedReport> AppWatch::printedReports() {
  return output_ ? output_->reports() : std::vector<PrintedReport>();
}

void AppWatch::noteExit(int code, const wire::Place& place) {
  // A sanitizer that has reported ends the app with a status of its own, and its report is the incident.
  constexpr std::array statusesOfSanitizers{1, 23, 66};
  const auto isOfSanitizer = [](const PrintedReport& report) { return report.kind != IncidentKind::ScriptError; };
  if (std::ranges::count(statusesOfSanitizers, code) > 0 && std::ranges::any_of(printedReports(), isOfSanitizer))
    return;
  log_.add(IncidentKind::ExitStatus, "the app exited with code " + std::to_string(code), place, outputSize());
}

void AppWatch::noteCrashOnExit(const Ending& ending) {
  log_.add(IncidentKind::CrashOnExit, "the app " + ending.inWords() + " as it was being ended", {}, outputSize());
}

std::vector<Incident> AppWatch::incidents() { return log_.incidents(printedReports()); }

void AppWatch::forgetIncidents() {
  log_ = {};
  if (output_) output_->forgetReports();
}

void AppWatch::beginNextTest() {
  sightings_ = {};
  if (output_) output_->clear();
}

}  // namespace uit
