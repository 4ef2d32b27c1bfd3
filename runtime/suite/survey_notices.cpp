#include "runtime/suite/survey_notices.h"

#include "runtime/client/incidents.h"

namespace uit::suite {
namespace {

ReachedScreen screenOf(wire::ScreenNotice& notice, const Secrets& secrets) {
  ReachedScreen screen{secrets.hide(notice.title), std::move(notice.picture.content), notice.width, notice.height};
  for (const auto& [key, place] : notice.controls)
    screen.marks.push_back({key, place.x, place.y, place.width, place.height});
  return screen;
}

}  // namespace

Survey surveyOfTest(Driver& driver, const Settings& settings, const Test& test) {
  Survey survey{.isAudited = settings.audit, .isCovered = settings.coverage};
  const Secrets& secrets = driver.secrets();
  for (wire::Notice& notice : driver.takeSurvey()) {
    if (auto* flaw = std::get_if<wire::FlawNotice>(&notice)) {
      const Incident found{incidentKindNamed(flaw->kind).value_or(IncidentKind::Critical), flaw->message, test.file,
                           test.line};
      for (Incident& incident : reportable({found}, settings.incidents, secrets))
        survey.flaws.try_emplace(
            flaw->key, Flaw{std::move(incident), std::move(flaw->picture.content), {test.combination.name()}});
    } else if (auto* screen = std::get_if<wire::ScreenNotice>(&notice)) {
      survey.screens[screen->key].try_emplace(test.combination.name(), screenOf(*screen, secrets));
    } else if (const auto* control = std::get_if<wire::ControlNotice>(&notice)) {
      CoveredControl& known = survey.controls[control->key];
      known.target = secrets.hide(control->target);
      known.shown = known.shown || control->isShown;
    } else if (const auto* use = std::get_if<wire::UseNotice>(&notice)) {
      survey.controls[use->key].used = true;
    }
  }
  return survey;
}

}  // namespace uit::suite
