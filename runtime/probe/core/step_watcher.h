// Lets the survey follow the steps, which know nothing of it.
#pragma once

#include "runtime/probe/core/element.h"

namespace uit::probe {

class StepWatcher {
 public:
  virtual ~StepWatcher() = default;
  // A step has found the element that it is about.
  virtual void found(const Element& element) = 0;
  // An act has reached an element, maybe in a menu that will have closed by the end of the step.
  virtual void reached() = 0;
};

// Null unless the run has --audit or --coverage.
StepWatcher*& stepWatcher();

}  // namespace uit::probe
