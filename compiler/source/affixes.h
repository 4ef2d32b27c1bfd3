// Prefixes and suffixes of an llvm::StringRef, whose own methods for them have no name that LLVM 14 and 19 share.
#pragma once

#include <llvm/ADT/StringRef.h>

namespace uit {

inline bool startsWith(llvm::StringRef text, llvm::StringRef prefix) { return text.consume_front(prefix); }
inline bool endsWith(llvm::StringRef text, llvm::StringRef suffix) { return text.consume_back(suffix); }

// These two ignore the case of ASCII letters.
inline bool startsWithAnyCase(llvm::StringRef text, llvm::StringRef prefix) {
  return text.consume_front_insensitive(prefix);
}
inline bool endsWithAnyCase(llvm::StringRef text, llvm::StringRef suffix) {
  return text.consume_back_insensitive(suffix);
}

}  // namespace uit
