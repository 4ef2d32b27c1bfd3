#include "runtime/player/plugins.h"

#include <fmt/format.h>

#include "common/system/shared_library.h"

namespace uit {
namespace {

const PluginVocabulary* offerOf(const SharedLibrary& library, const plan::Vocabulary& vocabulary) {
  // Release 0.1 spelt each byte of the name as a number.
  std::string releasedSymbol = "uit_vocabulary";
  for (const unsigned char byte : vocabulary.name) releasedSymbol += "_" + std::to_string(byte);
  const void* offer = library.find(vocabulary.pluginSymbol());
  return static_cast<const PluginVocabulary*>(offer ? offer : library.find(releasedSymbol));
}

const CodeStep* findBody(const plan::Step& step, const std::vector<std::string>& libraries) {
  const plan::Vocabulary& vocabulary = *step.vocabulary;
  std::string problem = fmt::format(
      "{} has a C++ body, and no plugin holds it: build one with uit_add_vocabulary() and list it under `plugins` in "
      "uit.toml",
      step.fullName());
  for (const std::string& library : libraries) {
    const PluginVocabulary* offered = nullptr;
    try {
      offered = offerOf(SharedLibrary(library), vocabulary);
    } catch (const Failure& failure) {
      problem = fmt::format("{} has a C++ body, and a plugin cannot be loaded: {}", step.fullName(), failure.message);
    }
    if (!offered) continue;
    if (offered->version == pluginVersion && offered->hash == vocabulary.hash) {
      for (const CodeStep* body = offered->steps; body->id; ++body) {
        if (body->id == step.id) return body;
      }
    }
    problem = fmt::format("the plugin {} is stale: it was built from another version of {}. Build it again", library,
                          offered->version == pluginVersion
                              ? fmt::format("the vocabulary {} ({})", vocabulary.name, vocabulary.file)
                              : "uit");
  }
  throw Failure(Reason::BadInput, problem);
}

}  // namespace

void Plugins::load(const std::vector<const plan::Step*>& steps, const std::vector<std::string>& libraries) {
  for (const plan::Step* step : steps) {
    if (step->isCode && !bodies_.contains(step)) bodies_.emplace(step, findBody(*step, libraries));
  }
}

const CodeStep& Plugins::bodyOf(const plan::Step& step) const {
  const auto found = bodies_.find(&step);
  if (found == bodies_.end()) throw Failure(Reason::CapabilityGap, "no plugin is loaded for " + step.fullName());
  return *found->second;
}

}  // namespace uit
