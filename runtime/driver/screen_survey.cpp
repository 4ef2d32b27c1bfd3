#include "runtime/driver/screen_survey.h"

namespace uit {

void ScreenSurvey::look(bool startsApp) {
  const Settings& settings = workspace_.settings();
  if (!settings.audit && !settings.coverage) return;
  const wire::SurveyScreen message{settings.audit, settings.coverage};
  AppControl& app = apps_.current();
  if (startsApp && app.qtVersion().empty()) {
    app.ask(message, settings.stepTimeout);
  } else if (app.canAnswer()) {
    app.askIfRunning(message, settings.stepTimeout);
  }
}

bool ScreenSurvey::take(const wire::Notice& notice) {
  const bool isOurs =
      std::holds_alternative<wire::FlawNotice>(notice) || std::holds_alternative<wire::ScreenNotice>(notice) ||
      std::holds_alternative<wire::ControlNotice>(notice) || std::holds_alternative<wire::UseNotice>(notice);
  if (isOurs) notices.push_back(notice);
  return isOurs;
}

}  // namespace uit
