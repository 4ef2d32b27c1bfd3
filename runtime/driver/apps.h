#pragma once

#include <list>
#include <string>
#include <vector>

#include "runtime/driver/app_control.h"

namespace uit {

// The apps of one test, by name. Steps go to the current one, which at first is "main".
class Apps {
 public:
  Apps(Workspace& workspace, NoticeFilter takesNotice);

  AppControl& current() { return current_->control; }
  const AppControl& current() const { return current_->control; }
  AppControl& main() { return apps_.front().control; }
  const AppControl& main() const { return apps_.front().control; }
  bool isMainAlone() const { return apps_.size() == 1; }

  void startAnother(const std::string& name, const std::vector<std::string>& command, Duration timeout);
  // To an app that the test has started, or to a Qt program that one of those starts within the time limit.
  void switchTo(const std::string& name, Duration timeout);

  // Visits each app that the test answers for: those that it started, and the current one. The newest comes first.
  template <class Visit>
  void forEach(Visit visit) {
    for (auto app = apps_.rbegin(); app != apps_.rend(); ++app) {
      if (!app->control.isChild() || &*app == current_) visit(app->control);
    }
  }

  Duration timeSpentStarting() const;
  bool anyHasCrashed() const;
  bool anyFailedToStart() const;
  std::vector<Incident> incidents();
  // The main app's output, then each other's under its name. Nothing if no app was started.
  std::optional<std::string> outputWithoutSecrets();

 private:
  struct Named {
    template <class... Arguments>
    explicit Named(std::string appName, Arguments&&... arguments)
        : name(std::move(appName)), control(std::forward<Arguments>(arguments)...) {}

    std::string name;
    AppControl control;
  };

  Named* find(const std::string& name);
  Named* adoptChild(const std::string& name);
  Failure noSuchApp(const std::string& name);

  Workspace& workspace_;
  NoticeFilter takesNotice_;
  std::list<Named> apps_;
  Named* current_;
};

}  // namespace uit
