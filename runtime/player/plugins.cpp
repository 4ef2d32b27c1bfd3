#include "runtime/player/plugins.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "common/system/conventions.h"
#include "common/system/shared_library.h"
#include "compiler/plan/digest.h"
#include "runtime/driver/installation.h"

namespace uit {
namespace {

// uit_add_vocabulary() names the library after its target, somewhere in the build folder.
std::string commandToRebuild(const std::filesystem::path& library) {
  std::filesystem::path build = library.parent_path();
  std::error_code ignored;
  while (build.has_relative_path() && !exists(build / "CMakeCache.txt", ignored)) build = build.parent_path();
  std::string target = library.stem().generic_string();
  if (target.starts_with("lib")) target.erase(0, 3);
  return fmt::format("cmake --build {} --target {}",
                     build.has_relative_path() ? spellText(build.generic_string()) : "BUILD-FOLDER", target);
}

Failure stalePlugin(const std::string& library, const std::string& change) {
  return {Reason::BadInput,
          fmt::format("the plugin {} is stale: {}. Build it again: {}", library, change, commandToRebuild(library))};
}

std::string changeOf(const plan::Vocabulary& vocabulary, std::string_view part, std::string_view verb) {
  return fmt::format("{} of the vocabulary {} has {} since it was built", part, vocabulary.name, verb);
}

// The plugin's C++ may have named any of them, and a new one cannot matter.
bool hasSameConstants(const PluginVocabulary& offered, const plan::Vocabulary& vocabulary) {
  const std::string current = plan::digestsOfConstants(vocabulary);
  std::istringstream compiled(offered.constants);
  for (std::string digest; compiled >> digest;) {
    if (current.find(digest) == std::string::npos) return false;
  }
  return true;
}

// Remembers what it finds, as the C++ of a step may catch the Failure.
class StalenessWatch : public CompiledStepWatch {
 public:
  StalenessWatch(const std::string& library, const plan::Vocabulary& vocabulary)
      : library_(library), vocabularies_(plan::vocabulariesReached(vocabulary)) {}

  void entering(const char* step, const char* digest) override {
    const std::string_view name = step;
    const std::string id(name.substr(name.rfind(':') + 1));
    const auto home = std::ranges::find(vocabularies_, name.substr(0, name.rfind(':')), &plan::Vocabulary::name);
    if (home == vocabularies_.end()) return;
    const auto current = std::ranges::find((*home)->steps, id, &plan::Step::id);
    const bool exists = current != (*home)->steps.end();
    if (!exists || plan::digestOf(**current) != digest)
      change_ = changeOf(**home, "the step " + id, exists ? "changed" : "gone");
    expectNoChange();
  }

  void expectNoChange() const {
    if (!change_.empty()) throw stalePlugin(library_, change_);
  }

 private:
  const std::string& library_;
  std::vector<const plan::Vocabulary*> vocabularies_;
  std::string change_;
};

}  // namespace

Plugins::Body Plugins::findBody(const plan::Step& step, const std::vector<std::string>& libraries) {
  const plan::Vocabulary& vocabulary = *step.vocabulary;
  std::string problem = fmt::format(
      "{} has a C++ body, and no plugin holds it: build one with uit_add_vocabulary() and list it under `plugins` in "
      "uit.toml",
      step.fullName());
  std::optional<Body> stale;
  for (const std::string& library : libraries) {
    const PluginVocabulary* offered = nullptr;
    try {
      // Every plugin needs it, and Windows would look for it only beside the plugin and on the PATH.
      if (onWindows) SharedLibrary{stepsLibraryOnWindows()};
      offered = static_cast<const PluginVocabulary*>(SharedLibrary(library).find(vocabulary.pluginSymbol()));
    } catch (const Failure& failure) {
      problem = fmt::format("{} has a C++ body, and a plugin cannot be loaded: {}", step.fullName(), failure.message);
    }
    if (!offered) continue;
    if (offered->version != pluginVersion) {
      problem = stalePlugin(library, "it was built with another version of uit").message;
      continue;
    }
    const CodeStep* code = offered->steps;
    while (code->id && code->id != step.id) ++code;
    if (!code->id || code->digest != plan::digestOf(step)) {
      stale = {library, nullptr, changeOf(vocabulary, "the step " + step.id, code->id ? "changed" : "been added")};
    } else if (!hasSameConstants(*offered, vocabulary)) {
      stale = {library, nullptr, changeOf(vocabulary, "a constant", "changed")};
    } else {
      return {library, code};
    }
  }
  if (!stale) throw Failure(Reason::BadInput, problem);
  return *stale;
}

void Plugins::load(const std::vector<const plan::Step*>& steps, const std::vector<std::string>& libraries) {
  for (const plan::Step* step : steps) {
    if (step->isCode && !bodies_.contains(step)) bodies_.emplace(step, findBody(*step, libraries));
  }
}

std::optional<Failure> Plugins::staleness(const std::vector<const plan::Step*>& steps) const {
  for (const plan::Step* step : steps) {
    const auto body = bodies_.find(step);
    if (body != bodies_.end() && !body->second.code) return stalePlugin(body->second.library, body->second.change);
  }
  return std::nullopt;
}

Value Plugins::run(const plan::Step& step, Client& ui, const Arguments& arguments) const {
  const auto found = bodies_.find(&step);
  if (found == bodies_.end()) throw Failure(Reason::CapabilityGap, "no plugin is loaded for " + step.fullName());
  const Body& body = found->second;
  if (!body.code) throw stalePlugin(body.library, body.change);
  StalenessWatch watch(body.library, *step.vocabulary);
  try {
    Value result = body.code->run(ui, arguments);
    watch.expectNoChange();
    return result;
  } catch (const Failure&) {
    watch.expectNoChange();
    throw;
  }
}

}  // namespace uit
