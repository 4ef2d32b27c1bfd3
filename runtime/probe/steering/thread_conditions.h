#pragma once

#include <uit/thread_gate.h>
#include <uit/value.h>

namespace uit::probe {

// The breakpoint and the conditions that the arguments of a step of stdlib/threads.uitv name.
detail::Stop stopIn(const Arguments& arguments);

}  // namespace uit::probe
