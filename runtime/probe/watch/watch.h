// Watches the app between and after the steps: its messages, its timers, and what it leaves open.
#pragma once

namespace uit::probe {

// Once notices can be sent, and before the app's own code runs.
void startWatching();
void answerWatchMessages();
// For the next test on the same app.
void forgetWhatWasWatched();

}  // namespace uit::probe
