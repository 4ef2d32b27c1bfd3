#include <uit/test.h>

#include "class.steps.h"

TEST_CASE("by hand: a check with a C++ body waits") {
  uit::runTest([](uit::Client& ui) { REQUIRE(class_::holdsThirdTime(ui)); });
}

TEST_CASE("by hand: a vocabulary's constants have their names") {
  uit::runTest([](uit::Client& ui) {
    CHECK(class_::logFile == "log.txt");
    CHECK(class_::shoutConstant == "a constant with the name of a step");
    CHECK(class_::homeFile(ui) == ui.home() + "/file.txt");
  });
}
