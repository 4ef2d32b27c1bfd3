#include "greeter.steps.h"

void greeter::introduceInitial(uit::Client& ui, const introduceInitialArguments& args) {
  introduce(ui, {.name = args.name.substr(0, 1) + "."});
}
