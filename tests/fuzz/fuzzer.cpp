// libFuzzer's entry. scripts/fuzz builds and runs it.
#include "tests/fuzz/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  const char* name = std::getenv("UIT_FUZZ_TARGET");
  uit::fuzz::expect(name && uit::fuzz::targets.contains(name), "UIT_FUZZ_TARGET names a target");
  uit::fuzz::targets.at(name)({bytes, size});
  return 0;
}
