#include "runtime/driver/apps.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace uit {
namespace {

constexpr Duration pauseBetweenLooksForChild = std::chrono::milliseconds(5);

bool goesBy(const AppProcesses::Arrival& arrival, const std::string& name) {
  const std::optional<wire::Greeting>& greeting = arrival.connection->greeting();
  return arrival.connection->isOpen() && greeting &&
         (greeting->applicationName == name || greeting->program == name || greeting->firstArgument == name);
}

}  // namespace

Apps::Apps(Workspace& workspace, NoticeFilter takesNotice)
    : workspace_(workspace),
      takesNotice_(std::move(takesNotice)),
      current_(&apps_.emplace_back("main", workspace_, takesNotice_)) {}

Apps::Named* Apps::find(const std::string& name) {
  const auto found = std::find_if(apps_.rbegin(), apps_.rend(), [&](const Named& app) { return app.name == name; });
  return found == apps_.rend() ? nullptr : &*found;
}

void Apps::startAnother(const std::string& name, const std::vector<std::string>& command, Duration timeout) {
  if (name.empty()) throw Failure(Reason::BadInput, "the app's name is empty");
  if (command.empty() || command.front().empty()) throw Failure(Reason::BadInput, "the list names no program");
  Named* app = find(name);
  if (app && (app == &apps_.front() || app->control.isChild() || app->control.isRunning()))
    throw Failure(Reason::BadInput, "there already is an app called " + spellText(name),
                  {"give this one another name"});
  if (!app) app = &apps_.emplace_back(name, workspace_, takesNotice_);
  app->control.watch().enterStep(current().watch().currentPlace());
  app->control.startAs(command, timeout);
}

Apps::Named* Apps::adoptChild(const std::string& name) {
  const auto fits = [&](const AppProcesses::Arrival& arrival) { return goesBy(arrival, name); };
  AppControl* parent = nullptr;
  std::ptrdiff_t count = 0;
  for (Named& app : apps_) {
    const AppProcesses* processes = app.control.ownProcesses();
    const std::ptrdiff_t here = processes ? std::ranges::count_if(processes->waiting(), fits) : 0;
    if (here > 0) parent = &app.control;
    count += here;
  }
  if (count > 1) {
    throw Failure(Reason::Ambiguous, fmt::format("{} running programs are called {}", count, spellText(name)),
                  {"switch to one of them before the next starts, or give them application names of their own"});
  }
  return parent ? &apps_.emplace_back(name, *parent, fits) : nullptr;
}

void Apps::switchTo(const std::string& name, Duration timeout) {
  Named* app = find(name);
  if (app && app->control.isChild() && !app->control.isRunning()) app = nullptr;
  if (!app) main().startIfNeverRun(timeout);
  const Deadline deadline = deadlineIn(timeout);
  while (!app && (app = adoptChild(name)) == nullptr) {
    if (hasPassed(deadline)) throw noSuchApp(name);
    awaitUnlessInterrupted({}, deadlineIn(pauseBetweenLooksForChild));
  }
  // Nobody looks at a child that is not the current app, since its parent may end it in any way.
  if (current().isChild()) current().expectNoCrash();
  current_ = app;
  if (workspace_.settings().takesPictures && current().canAnswer())
    current().askIfRunning(wire::ForgetLastPicture{}, timeout);
}

Failure Apps::noSuchApp(const std::string& name) {
  std::set<std::string> names;
  for (Named& app : apps_) {
    if (!app.control.isChild() || app.control.isRunning()) names.insert(spellText(app.name));
    const AppProcesses* processes = app.control.ownProcesses();
    if (!processes) continue;
    for (const AppProcesses::Arrival& arrival : processes->waiting()) {
      if (const auto& greeting = arrival.connection->greeting()) names.insert(spellText(greeting->applicationName));
    }
  }
  return {Reason::NotFound,
          "no running app is called " + spellText(name),
          {fmt::format("the apps are {}", fmt::join(names, ", "))}};
}

Duration Apps::timeSpentStarting() const {
  Duration total{};
  for (const Named& app : apps_) total += app.control.timeSpentStarting();
  return total;
}

bool Apps::anyHasCrashed() const {
  return std::ranges::any_of(apps_, [](const Named& app) { return app.control.hasCrashed(); });
}

bool Apps::anyFailedToStart() const {
  return std::ranges::any_of(apps_, [](const Named& app) { return app.control.failedToStart(); });
}

// A child shares its parent's output, and so its incidents.
std::vector<Incident> Apps::incidents() {
  std::vector<Incident> all;
  for (Named& app : apps_) {
    if (app.control.isChild()) continue;
    for (Incident& incident : app.control.incidents()) all.push_back(std::move(incident));
  }
  return all;
}

std::optional<std::string> Apps::outputWithoutSecrets() {
  std::optional<std::string> all = main().outputWithoutSecrets();
  for (Named& app : apps_) {
    if (&app == &apps_.front() || app.control.isChild()) continue;
    all = fmt::format("{}\n[the app {}]\n{}", all.value_or(""), spellText(app.name),
                      app.control.outputWithoutSecrets().value_or(""));
  }
  return all;
}

}  // namespace uit
