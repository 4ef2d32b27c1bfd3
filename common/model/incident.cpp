#include <uit/incident.h>

namespace uit {
namespace {

struct KindFacts {
  std::string_view name;
  IncidentLevel level;
};

constexpr std::array kindFacts{
#define UIT_INCIDENT_KIND(enumerator, name, level) KindFacts{name, IncidentLevel::level},
    UIT_INCIDENT_KINDS(UIT_INCIDENT_KIND)
#undef UIT_INCIDENT_KIND
};

const KindFacts& factsOf(IncidentKind kind) { return kindFacts.at(static_cast<std::size_t>(kind)); }

}  // namespace

std::string_view incidentName(IncidentKind kind) { return factsOf(kind).name; }

std::optional<IncidentKind> incidentKindNamed(std::string_view name) {
  for (const IncidentKind kind : allIncidentKinds) {
    if (incidentName(kind) == name) return kind;
  }
  return std::nullopt;
}

IncidentLevel IncidentRules::levelOf(IncidentKind kind) const {
  for (const auto& [named, level] : levels) {
    if (named == kind) return level;
  }
  const IncidentLevel level = factsOf(kind).level;
  const bool isOfAudit = kind >= IncidentKind::TruncatedText && kind <= IncidentKind::ShortcutClash;
  return strict && !isOfAudit && level == IncidentLevel::Note ? IncidentLevel::Error : level;
}

}  // namespace uit
