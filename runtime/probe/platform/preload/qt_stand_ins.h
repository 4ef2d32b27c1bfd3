// How a function of the preloaded library takes the place of one of Qt's.
#pragma once

#include <type_traits>

#include "runtime/probe/platform/preload/qt_symbol.h"

// UIT_STAND_IN(symbol, name, type) declares the function. On Linux it simply has Qt's symbol. On Windows it is put into
// the import tables that name that symbol.
#ifdef _WIN32
#define UIT_STAND_IN(symbol, name, ...)   \
  std::type_identity_t<__VA_ARGS__> name; \
  const bool name##IsListed = uit::preload::listQtStandIn(symbol, reinterpret_cast<void*>(name))
#else
#define UIT_STAND_IN(symbol, name, ...) \
  [[gnu::visibility("default")]] std::type_identity_t<__VA_ARGS__> name __asm__(symbol)
#endif

#define UIT_APPLICATION_INIT \
  UIT_QT_SYMBOL("_ZN23QCoreApplicationPrivate4initEv", "?init@QCoreApplicationPrivate@@QEAAXXZ")

namespace uit::preload {

bool listQtStandIn(const char* symbol, void* function);
void* findQtsOwn(const char* symbol);

}  // namespace uit::preload

// Qt's own function, or null.
template <class Function>
Function* qtsOwn(const char* symbol) {
  return reinterpret_cast<Function*>(uit::preload::findQtsOwn(symbol));
}
