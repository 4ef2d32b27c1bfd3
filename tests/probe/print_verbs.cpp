// Prints the verbs that have a handler, in the driver and in the probe of the app that is named.
#include <cstdio>

#include "runtime/driver/driver.h"

int main(int argc, char** argv) {
  const auto driver = uit::makeDriver({.command = {argv + 1, argv + argc}});
  auto verbs = driver->ask(uit::wire::ListVerbs{}, std::chrono::seconds(30));
  for (const std::string& verb : uit::driverVerbs()) verbs.push_back(verb);
  for (const std::string& verb : verbs) std::puts(verb.c_str());
}
