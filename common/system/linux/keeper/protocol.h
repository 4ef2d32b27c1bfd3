// The keeper stands between the runner and each program that a test starts:
//
//   uit-keeper TEST_FOLDER WORKING_FOLDER PROGRAM ARGUMENT...
//
// Every process below it stays below it, also one that leaves its group or loses its parent. When its socket closes,
// it kills them all. The kernel closes the socket of a runner that was killed, so nothing is left then either.
#pragma once

#include <sys/types.h>

namespace uit::keeper {

// A packet socket. The keeper sends Events; the runner sends one byte to dismiss it. Without that byte the runner is
// gone, and the keeper removes the test's folder too.
inline constexpr int socketNumber = 3;

// The program's environment is the keeper's entries that start with this, so that LD_PRELOAD leaves the keeper alone.
inline constexpr char environmentMark = '+';

struct Event {
  enum Kind : int { Started, NotStarted, Exited, Killed, AllEnded };

  Kind kind;
  pid_t process;
  // The errno of NotStarted, the code of Exited, the signal of Killed.
  int status;
};

}  // namespace uit::keeper
