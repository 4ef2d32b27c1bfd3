// Tells the driver of the app's warnings, critical messages and QML errors. They still reach the app's own handler.
#pragma once

namespace uit::probe {

void watchLoggedMessages();
// Each message is told only once. After this, for the next test, it is told again.
void forgetLoggedMessages();

}  // namespace uit::probe
