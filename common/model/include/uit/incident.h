// An incident is something wrong that uit noticed while a test ran, and that no step asked about.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Each kind: its enumerator, its name in uit.toml and in reports, and its default level.
// clang-format off
#define UIT_INCIDENT_KINDS(X) \
  X(Sanitizer, "sanitizer", Error) \
  X(Leak, "leak", Note) \
  X(ScriptError, "script-error", Note) \
  X(Critical, "critical", Note) \
  X(Warning, "warning", Off) \
  X(ExitStatus, "exit-status", Note) \
  X(CrashOnExit, "crash-on-exit", Note) \
  X(OpenAlert, "open-alert", Note) \
  X(EmptyCheck, "empty-check", Note) \
  X(TruncatedText, "truncated-text", Note) \
  X(Overlap, "overlap", Note) \
  X(OffScreen, "off-screen", Note) \
  X(Untranslated, "untranslated", Note) \
  X(UnnamedControl, "unnamed-control", Note) \
  X(ShortcutClash, "shortcut-clash", Note)
// clang-format on

namespace uit {

enum class IncidentKind {
#define UIT_INCIDENT_KIND(enumerator, name, level) enumerator,
  UIT_INCIDENT_KINDS(UIT_INCIDENT_KIND)
#undef UIT_INCIDENT_KIND
};

inline constexpr std::array allIncidentKinds{
#define UIT_INCIDENT_KIND(enumerator, name, level) IncidentKind::enumerator,
    UIT_INCIDENT_KINDS(UIT_INCIDENT_KIND)
#undef UIT_INCIDENT_KIND
};

std::string_view incidentName(IncidentKind kind);
std::optional<IncidentKind> incidentKindNamed(std::string_view name);

// A note is printed and reported. An error also fails its test.
enum class IncidentLevel { Off, Note, Error };

// What `strict` and [incidents] in uit.toml say.
struct IncidentRules {
  IncidentLevel levelOf(IncidentKind kind) const;

  // Makes an error of each kind that is a note by default, unless `levels` names it or it is one of the audit's.
  bool strict = false;
  std::vector<std::pair<IncidentKind, IncidentLevel>> levels;
  // PCRE2 patterns. An incident in whose message one is found is dropped.
  std::vector<std::string> ignore;
};

struct Incident {
  IncidentKind kind = IncidentKind::Warning;
  // It may have several lines.
  std::string message;
  // The line of the test that was running.
  std::string file;
  int line = 0;
  bool isError = false;
};

}  // namespace uit
