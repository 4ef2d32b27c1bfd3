#include "tools/uit/test_list.h"

#include "common/model/paths.h"
#include "runtime/suite/report.h"
#include "tools/uit/findings.h"

namespace uit::cli {
namespace {

constexpr std::size_t mostTestsHeld = 200;
// At the border between two files the workers are in both.
constexpr std::size_t fewestFilesHeld = 2;
constexpr std::uintmax_t bytesCheckedTogether = 64 << 10;

// Enough files to keep several cores busy, unless they are large.
std::vector<std::vector<Input>> inBatches(std::vector<Input> inputs) {
  std::vector<std::vector<Input>> batches;
  std::uintmax_t bytes = bytesCheckedTogether;
  for (Input& input : inputs) {
    if (input.kind() == FileKind::Vocabulary) continue;
    if (bytes >= bytesCheckedTogether) {
      batches.emplace_back();
      bytes = 0;
    }
    std::error_code unreadable;
    bytes += std::min(std::filesystem::file_size(input.path, unreadable), bytesCheckedTogether) + 1024;
    batches.back().push_back(std::move(input));
  }
  return batches;
}

}  // namespace

const plan::Test& TestList::Playable::test(const std::string& title) const {
  const auto found = byTitle.find(title);
  if (found == byTitle.end()) throw Refusal(script->file + " was changed during the run, and no longer has this test");
  return *found->second;
}

std::vector<suite::Test> TestList::read(const std::vector<std::string>& paths, const std::string& projectFolder,
                                        bool needsPlugins) {
  std::vector<suite::Test> tests;
  std::vector<Diagnostic> diagnostics;
  std::optional<std::string> pluginProblem;
  for (const std::vector<Input>& batch : inBatches(project_.expand(paths))) {
    const std::vector<check::Checked> results = project_.checkFiles(batch);
    std::ranges::move(diagnosticsOf(results), std::back_inserter(diagnostics));
    for (const check::Checked& result : results) {
      const auto isWanted = [&](const plan::Test& test) { return wanted_(*result.plan, test); };
      if (!result.plan || std::ranges::none_of(result.plan->tests, isWanted)) continue;
      const std::string file = suite::pathWithin(projectFolder, absolutePath(result.plan->file));
      for (const plan::Test& test : result.plan->tests) {
        if (isWanted(test)) tests.push_back({test.title, file, test.line, test.tags});
      }
      fileOfTest_.resize(tests.size(), files_.size());
      files_.push_back({result.plan->file});
      try {
        if (needsPlugins) hold(files_.size() - 1, prepare(result.plan));
      } catch (const Failure& failure) {
        if (!pluginProblem) pluginProblem = failure.message;
      }
    }
  }
  printDiagnostics(diagnostics);
  if (hasErrors(diagnostics)) throw Refusal("no test was run, as not all of them compile");
  if (pluginProblem) throw Refusal(*pluginProblem);
  if (staleness_ && !anyIsPlayable_) throw Refusal(*staleness_);
  return tests;
}

std::shared_ptr<const TestList::Playable> TestList::prepare(const std::shared_ptr<const plan::Script>& script) {
  const auto playable = std::make_shared<Playable>();
  playable->script = script;
  playable->config = &project_.configOf(script->file);
  for (const plan::Test& test : script->tests) {
    playable->byTitle.emplace(test.title, &test);
    if (!wanted_(*script, test) || test.hasTag("skip")) continue;
    const std::vector<const plan::Step*> steps = plan::stepsReached(*script, test);
    playable->plugins.load(steps, playable->config->plugins);
    const std::optional<Failure> stale = playable->plugins.staleness(steps);
    if (stale) staleness_ = stale->message;
    anyIsPlayable_ |= !stale;
  }
  return playable;
}

void TestList::hold(std::size_t file, std::shared_ptr<const Playable> playable) {
  heldTests_ += playable->script->tests.size();
  files_[file].playable = std::move(playable);
  held_.push_back(file);
  for (; heldTests_ > mostTestsHeld && held_.size() > fewestFilesHeld; held_.pop_front()) {
    heldTests_ -= std::exchange(files_[held_.front()].playable, nullptr)->script->tests.size();
  }
}

std::shared_ptr<const TestList::Playable> TestList::playable(std::size_t test) {
  const std::lock_guard lock(mutex_);
  File& file = files_[fileOfTest_[test]];
  if (!file.playable) {
    const check::Checked checked = project_.checkFile(file.path);
    if (!checked.plan) throw Refusal(file.path + " was changed during the run, and no longer compiles");
    hold(fileOfTest_[test], prepare(checked.plan));
  }
  return file.playable;
}

}  // namespace uit::cli
