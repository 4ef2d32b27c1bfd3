#include <stdexcept>

#include "class.steps.h"

void class_::shout(uit::Client& ui, const shoutArguments& args) {
  uit::Text noise;
  for (uit::Int time = 0; time < args.times; ++time) noise += args.word + "!";
  delete_(ui, {.new_ = noise});
}

uit::Verdict class_::isEven(uit::Observer& /*ui*/, const isEvenArguments& args) { return args.number % 2 == 0; }

uit::Verdict class_::holdsThirdTime(uit::Observer& /*ui*/) {
  static int asked = 0;
  return ++asked >= 3;
}

uit::Int class_::lengthOf(uit::Observer& /*ui*/, const lengthOfArguments& args) { return std::ssize(args.word); }

void class_::explode(uit::Client& /*ui*/) { throw std::runtime_error("boom"); }
