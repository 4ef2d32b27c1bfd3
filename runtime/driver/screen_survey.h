// Under --audit or --coverage, has the probe look at the screen before each step and after the last.
#pragma once

#include "runtime/driver/apps.h"

namespace uit {

class ScreenSurvey {
 public:
  ScreenSurvey(Workspace& workspace, Apps& apps) : workspace_(workspace), apps_(apps) {}

  // For a step that is about to start the app, this starts it, so that the step is followed too.
  void look(bool startsApp);
  // False for a notice that is not the survey's.
  bool take(const wire::Notice& notice);

  std::vector<wire::Notice> notices;

 private:
  Workspace& workspace_;
  Apps& apps_;
};

}  // namespace uit
