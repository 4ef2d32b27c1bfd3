#include <uit/breakpoint.h>

#include "deposit.h"

// The fault: a deposit that comes between the read and the write is lost.
void deposit(std::atomic<int>& balance, int amount) {
  const int before = balance;
  UIT_BREAKPOINT("balance read", {"amount", amount});
  balance = before + amount;
}
