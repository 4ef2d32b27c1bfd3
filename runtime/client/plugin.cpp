#include <uit/plugin.h>

#include <utility>

namespace uit {
namespace {

thread_local CompiledStepWatch* innermostWatch = nullptr;

}  // namespace

CompiledStepWatch::CompiledStepWatch() : outer_(std::exchange(innermostWatch, this)) {}

CompiledStepWatch::~CompiledStepWatch() { innermostWatch = outer_; }

void expectCurrent(const char* step, const char* digest) {
  if (innermostWatch != nullptr) innermostWatch->entering(step, digest);
}

}  // namespace uit
