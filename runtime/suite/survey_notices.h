#pragma once

#include "runtime/driver/driver.h"
#include "runtime/suite/result.h"
#include "runtime/suite/survey.h"

namespace uit::suite {

// What the probe has told of one test's screens, under the project's rules for incidents and without secrets. In place
// of a path, each picture is the bytes of its file.
Survey surveyOfTest(Driver& driver, const Settings& settings, const Test& test);

}  // namespace uit::suite
