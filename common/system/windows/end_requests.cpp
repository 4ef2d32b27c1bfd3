#include "common/system/end_requests.h"

#include <windows.h>

#include <atomic>

namespace uit {
namespace {

std::atomic<void (*)()> endHandler = nullptr;
std::atomic<bool> mayInsist = false;
std::atomic<ULONGLONG> firstRequest = 0;

// Runs on a thread of its own. FALSE has Windows end the program.
BOOL WINAPI onConsoleEvent(DWORD event) {
  const ULONGLONG now = ::GetTickCount64();
  ULONGLONG first = 0;
  if (mayInsist && !firstRequest.compare_exchange_strong(first, now) && now - first >= 1000) return FALSE;
  endHandler.load()();
  // A closed console ends the program when this returns, or else after five seconds.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) ::Sleep(INFINITE);
  return TRUE;
}

void handleEndRequests(void (*handler)(), bool secondEndsAtOnce) {
  mayInsist = secondEndsAtOnce;
  if (!endHandler.exchange(handler)) ::SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

}  // namespace

void finishOnEndRequest(void (*handler)()) { handleEndRequests(handler, true); }

void onEachEndRequest(void (*handler)()) { handleEndRequests(handler, false); }

}  // namespace uit
