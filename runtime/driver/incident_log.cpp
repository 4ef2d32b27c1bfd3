#include "runtime/driver/incident_log.h"

#include <algorithm>

#include "common/model/excerpts.h"

namespace uit {

void IncidentLog::enterStep(const wire::Place& place, std::size_t offset) {
  if (place.line == 0 || place == currentPlace()) return;
  // A step during which nothing was printed need not be remembered.
  if (steps_.back().offset == offset) steps_.pop_back();
  steps_.push_back({place, offset});
}

void IncidentLog::add(IncidentKind kind, const std::string& message, const wire::Place& place, std::size_t offset) {
  keep({{kind, message, place.file, static_cast<int>(place.line)}, message, offset});
}

void IncidentLog::keep(Entry entry) {
  std::set<std::string>& known = known_[entry.incident.kind];
  if (known.size() > incidentLimit || !known.insert(entry.text).second) return;
  if (known.size() > incidentLimit) {
    entry.incident.message =
        "there were more than " + std::to_string(incidentLimit) + " of this kind; the rest are lost";
    entry.text = entry.incident.message;
  }
  entries_.push_back(std::move(entry));
}

bool IncidentLog::isAccepted(const Entry& entry) const {
  return std::ranges::any_of(accepted_, [&](const auto& acceptance) {
    const auto& [text, offset] = acceptance;
    // The check may name a part of the message, or the whole of it with what the app's logger puts around it.
    const bool names = !text.empty() && (containsText(entry.text, text) || containsText(text, entry.text));
    return names && entry.offset <= offset;
  });
}

std::vector<Incident> IncidentLog::incidents(const std::vector<PrintedReport>& reports) const {
  IncidentLog whole = *this;
  for (const PrintedReport& report : reports) {
    const wire::Place& place =
        std::prev(std::ranges::upper_bound(steps_, report.offset, {}, &StepStart::offset))->place;
    whole.keep(
        {{report.kind, report.summary(), place.file, static_cast<int>(place.line)}, report.text, report.offset + 1});
  }
  std::ranges::stable_sort(whole.entries_, {}, &Entry::offset);
  std::vector<Incident> incidents;
  for (Entry& entry : whole.entries_) {
    if (!isAccepted(entry)) incidents.push_back(std::move(entry.incident));
  }
  return incidents;
}

}  // namespace uit
