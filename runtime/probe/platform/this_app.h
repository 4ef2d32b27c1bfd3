// What the system knows about the process that the probe is in.
#pragma once

namespace uit::probe {

// Whether the calling thread is the one that ran main().
bool isFirstThread();

// A function of the preloaded library. Null if a launcher has dropped that.
void* findPreloaded(const char* function);
#define UIT_PRELOADED(function) reinterpret_cast<decltype(&(function))>(::uit::probe::findPreloaded(#function))

// A symbol of a module of Qt, such as "Gui". Null if the app has not loaded that module, or it has no such symbol.
void* findInQt(const char* module, const char* symbol);

// The same for a function. Linking one that is not public would tie the probe to one release of Qt.
template <class Function>
Function* functionOfQt(const char* module, const char* symbol) {
  return reinterpret_cast<Function*>(findInQt(module, symbol));
}

}  // namespace uit::probe
