// UIT_INVARIANT(condition, "what must hold") states what the program's own logic guarantees, and checks it in every
// build. It is never for input: that gets a diagnostic or a Failure. A broken invariant aborts, because an exception
// could be taken for a check that is false or for the failure that a @fails test expects.
#pragma once

#include <cstdio>
#include <cstdlib>

namespace uit {

[[noreturn]] inline void reportBrokenInvariant(const char* rule, const char* condition, const char* file, int line) {
  std::fprintf(stderr, "uit: internal error, please report it: %s\n  `%s` is false at %s:%d\n", rule, condition, file,
               line);
  std::abort();
}

}  // namespace uit

#define UIT_INVARIANT(condition, rule) \
  ((condition) ? static_cast<void>(0) : ::uit::reportBrokenInvariant(rule, #condition, __FILE__, __LINE__))
