#include "runtime/driver/steering.h"
#include "runtime/wire/variables.h"

namespace uit {

void ThreadHolds::hold(const wire::Request& request) {
  if (apps_.current().isRunning()) {
    apps_.current().ask(wire::HoldThread{}, request);
    return;
  }
  if (request.arguments.at("thread").get<Text>() == "main") {
    throw Failure(Reason::BadInput, R"(thread "main" is the GUI thread, which cannot be held)");
  }
  waiting_ += wire::encode(request);
  workspace_.setVariable(wire::holdsVariable, waiting_);
}

void ThreadHolds::notice(const wire::Request& request) {
  used_ = used_ || request.arguments.find("breakpoint") != nullptr;
  if (!waiting_.empty() && apps_.current().isRunning()) {
    waiting_.clear();
    workspace_.setVariable(wire::holdsVariable, "");
  }
  // An app joins its threads as it closes.
  if (request.verb == "quit" || request.verb == "restart") releaseAll();
}

void ThreadHolds::releaseAll() {
  if (!used_) return;
  apps_.forEach([&](AppControl& app) {
    if (app.canAnswer()) app.askIfRunning(wire::ReleaseThreads{}, workspace_.settings().stepTimeout);
  });
}

}  // namespace uit
