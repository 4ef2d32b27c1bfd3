// The incidents of one test's app, before the project's rules are applied to them.
#pragma once

#include <uit/incident.h>

#include <map>
#include <set>
#include <string>
#include <vector>

#include "runtime/driver/report_reader.h"
#include "runtime/wire/wire.h"

namespace uit {

// For each kind, in one test.
inline constexpr std::size_t incidentLimit = 1000;

// An `offset` is the size of the app's output at that moment. It puts what the app prints in order with the steps.
class IncidentLog {
 public:
  void enterStep(const wire::Place& place, std::size_t offset);
  const wire::Place& currentPlace() const { return steps_.back().place; }

  // One that repeats an earlier one is dropped.
  void add(IncidentKind kind, const std::string& message, const wire::Place& place, std::size_t offset);
  // A check has found this text in the output. That accepts each incident so far which has it.
  void accept(const std::string& text, std::size_t offset) { accepted_[text] = offset; }

  // In the order in which they happened, without the accepted ones.
  std::vector<Incident> incidents(const std::vector<PrintedReport>& reports) const;

 private:
  struct Entry {
    Incident incident;
    // All that a check may have looked for.
    std::string text;
    // The size that the output had reached once the incident had begun.
    std::size_t offset = 0;
  };
  struct StepStart {
    wire::Place place;
    std::size_t offset = 0;
  };

  void keep(Entry entry);
  bool isAccepted(const Entry& entry) const;

  std::vector<StepStart> steps_{{}};
  std::vector<Entry> entries_;
  std::map<IncidentKind, std::set<std::string>> known_;
  std::map<std::string, std::size_t> accepted_;
};

}  // namespace uit
