// Requests from outside to end this program: Ctrl+C, a plain `kill`, a closed terminal. A handler may run at any
// moment and on any thread, so it may only use atomics and set a Latch.
#pragma once

namespace uit {

// The handler has the program finish in good order. On Linux it is also called when the reader of the program's output
// has gone. Another request, a second or more after the first, ends the program at once.
void finishOnEndRequest(void (*handler)());

// Every request only calls the handler.
void onEachEndRequest(void (*handler)());

}  // namespace uit
