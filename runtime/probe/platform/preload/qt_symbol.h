#pragma once

// The symbol of one of Qt's functions, as GCC and Clang spell it and as 64-bit MSVC does.
#ifdef _MSC_VER
#define UIT_QT_SYMBOL(itanium, msvc) msvc
#else
#define UIT_QT_SYMBOL(itanium, msvc) itanium
#endif
