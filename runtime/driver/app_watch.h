// Gathers what the app does besides answering the steps: its incidents, and what each answer rests on.
#pragma once

#include <optional>

#include "common/system/process.h"
#include "runtime/driver/driver.h"
#include "runtime/driver/incident_log.h"
#include "runtime/driver/output.h"
#include "runtime/driver/sightings.h"

namespace uit {

class AppWatch {
 public:
  // One for all runs of the app in a test. Made at first use, since it costs a thread.
  Output& output() { return output_ ? *output_ : output_.emplace(); }
  bool hasOutput() const { return output_.has_value(); }
  std::size_t outputSize() { return output_ ? output_->sizeWritten() : 0; }

  void enterStep(const wire::Place& place);
  void take(const wire::Notice& notice);
  const wire::Place& currentPlace() const { return log_.currentPlace(); }

  // An ending that no check has expected.
  void noteExit(int code, const wire::Place& place);
  void noteCrashOnExit(const Ending& ending);
  // A check has found this text in the output.
  void accept(const std::string& text) { log_.accept(text, outputSize()); }

  std::vector<Incident> incidents();
  void forgetIncidents();
  void beginNextTest();

  Basis basis;
  // Of the latest run of the app, if that has crashed and could say where.
  std::optional<wire::CrashNotice> crash;

 private:
  std::vector<PrintedReport> printedReports();

  std::optional<Output> output_;
  IncidentLog log_;
  Sightings sightings_;
};

}  // namespace uit
