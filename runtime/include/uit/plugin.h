// What a plugin library offers `uit run`. The generated source of each vocabulary fills this in.
#pragma once

#include <uit/client.h>

namespace uit {

// Raised when a plugin built against earlier headers would no longer work.
inline constexpr int pluginVersion = 2;

struct CodeStep {
  const char* id;
  // An act gives nothing and a read its value. A check throws its failure.
  Value (*run)(Client& ui, const Arguments& arguments);
  // Of the step's signature.
  const char* digest = "";
};

struct PluginVocabulary {
  int version;
  // Of the whole vocabulary, wording included.
  const char* hash;
  // Ends with a step that has no id.
  const CodeStep* steps;
  // A digest of each constant that its C++ could name, with spaces between them.
  const char* constants = "";
};

// A plugin holds compiled copies of its vocabularies' steps, and `uit run` reads the files as they are now. So each
// copy starts with this call, which throws a Failure under `uit run` if the step has changed since.
void expectCurrent(const char* step, const char* digest);

// Hears of this thread's calls of expectCurrent() for as long as it lives.
class CompiledStepWatch {
 public:
  CompiledStepWatch();
  CompiledStepWatch(const CompiledStepWatch&) = delete;
  virtual ~CompiledStepWatch();

  virtual void entering(const char* step, const char* digest) = 0;

 private:
  CompiledStepWatch* outer_;
};

}  // namespace uit
