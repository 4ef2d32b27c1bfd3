#include "deposit.h"

#include <uit/breakpoint.h>

void deposit(std::atomic<int>& balance, int amount) {
  int before = balance;
  UIT_BREAKPOINT("balance read", {"amount", amount});
  while (!balance.compare_exchange_weak(before, before + amount)) continue;
}
