#pragma once

#include <atomic>

void deposit(std::atomic<int>& balance, int amount);
