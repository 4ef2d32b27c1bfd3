#include "compiler/project/project.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSet.h>

#include <atomic>
#include <future>
#include <thread>

#include "common/model/paths.h"
#include "common/system/cores.h"
#include "compiler/recording/likeness.h"
#include "compiler/recording/reader.h"
#include "compiler/xvs/reader.h"

namespace uit {
namespace {

// One name for a file, whatever links lead to it.
std::string identityOf(const std::string& file) {
  std::error_code error;
  std::string canonical = std::filesystem::canonical(file, error).generic_string();
  return error ? absolutePath(file) : canonical;
}

check::LibraryPtr readLibrary(const std::vector<SourcePtr>& sources) {
  // Reading large vocabularies gives another core the time to prepare the standard ones.
  const auto isLarge = [](const SourcePtr& source) { return source->text().size() > 16'000; };
  std::optional<OtherCore> preparing;
  if (llvm::any_of(sources, isLarge)) preparing.emplace([] { check::Library::standard(); });
  return std::make_shared<check::Library>(sources);
}

// What may never have been a recording must not stop the tests beside it, nor drop out of them in silence.
void softenIfDoubtful(check::Checked& checked, const Config& config) {
  const recording::Likeness likeness = recording::likenessOf(*checked.file);
  if (likeness != recording::Likeness::Empty && likeness != recording::Likeness::CutOff) return;
  Diagnostics diagnostics(checked.file);
  const auto set = config.lintLevels.find(Code::LostRecording);
  if (const auto level = set == config.lintLevels.end() ? Severity::Warning : set->second) {
    const std::uint32_t start = checked.file->start();
    diagnostics
        .report(Code::LostRecording, {start, start}, "this file is {}; if it was a recording, its test does not run",
                likeness == recording::Likeness::Empty ? "empty" : "cut off")
        .severity = *level;
  }
  checked.diagnostics = diagnostics.sorted();
}

}  // namespace

Project::Project(std::string configFile, Reader reader)
    : configFile_(std::move(configFile)), reader_(std::move(reader)) {}

const Config& Project::load(const std::string& file) {
  const auto known = configs_.find(file);
  return known != configs_.end() ? known->second : configs_[file] = parseConfig(reader_(displayPath(file)));
}

const Config* Project::configAbove(const std::filesystem::path& folder) {
  if (!configFile_.empty()) return &load(configFile_);
  if (const auto known = configByFolder_.find(folder.generic_string()); known != configByFolder_.end())
    return known->second;
  std::error_code ignored;
  const Config* config = exists(folder / "uit.toml", ignored) ? &load((folder / "uit.toml").generic_string())
                         : folder.has_relative_path()         ? configAbove(folder.parent_path())
                                                              : nullptr;
  return configByFolder_[folder.generic_string()] = config;
}

const Config& Project::workingConfig() {
  const Config* config = configAbove(std::filesystem::current_path());
  return config ? *config : noConfig_;
}

const Config& Project::configOf(const std::string& file) {
  const Config* config = configAbove(folderOf(file));
  return config ? *config : workingConfig();
}

check::LibraryPtr Project::libraryOf(const std::string& file) {
  const std::filesystem::path folder = folderOf(file);
  if (const auto known = libraryByFolder_.find(folder.generic_string()); known != libraryByFolder_.end())
    return known->second;
  const Config& config = configOf(file);
  if (!listedVocabularies_.contains(&config)) {
    std::vector<std::string> listed;
    for (const std::string& path : config.vocabularies) {
      if (!std::filesystem::exists(path)) {
        throw Refusal(fmt::format("{}: `vocabularies` lists {}, which does not exist", displayPath(config.file),
                                  displayPath(path)));
      }
      llvm::append_range(listed,
                         std::filesystem::is_directory(path) ? findVocabularies(path, true) : std::vector{path});
    }
    listedVocabularies_[&config] = std::move(listed);
  }
  std::vector<std::string> paths = listedVocabularies_[&config];
  if (std::filesystem::is_directory(folder)) llvm::append_range(paths, findVocabularies(folder, false));
  for (const std::string& path : unsaved_) {
    const auto holdsIt = [&](const std::filesystem::path& listed) {
      return path.starts_with((listed / "").generic_string());
    };
    if (folderOf(path) == folder || llvm::any_of(config.vocabularies, holdsIt)) paths.push_back(path);
  }
  llvm::sort(paths);
  llvm::StringSet<> seen;
  llvm::erase_if(paths, [&](const std::string& path) { return !seen.insert(identityOf(path)).second; });
  check::LibraryPtr& library = libraryByFiles_[paths];
  if (!library) {
    std::vector<SourcePtr> sources;
    sources.reserve(paths.size());
    for (const std::string& path : paths) sources.push_back(reader_(displayPath(path)));
    library = readLibrary(sources);
  }
  return libraryByFolder_[folder.generic_string()] = library;
}

std::vector<Input> Project::expand(const std::vector<std::string>& paths) {
  std::vector<std::string> roots = paths;
  if (roots.empty()) {
    const Config& config = workingConfig();
    roots = config.tests.empty() ? std::vector<std::string>{config.folder.empty() ? "." : config.folder} : config.tests;
    llvm::append_range(roots, config.vocabularies);
    for (std::string& root : roots) root = displayPath(root);
  }
  std::vector<Input> inputs;
  llvm::StringSet<> seen;
  const auto add = [&](Input input) {
    if (seen.insert(absolutePath(input.path)).second) inputs.push_back(std::move(input));
  };
  for (const std::filesystem::path root : roots) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(root, error);
    if (error) throw Refusal(fmt::format("cannot read {}: {}", root.generic_string(), error.message()));
    if (is_directory(status)) {
      for (const std::filesystem::path file : findSources(root))
        add({file.generic_string(), file.lexically_relative(root.lexically_normal()).generic_string(), false});
    } else if (kindOfFile(root.generic_string()) == FileKind::Other) {
      throw Refusal(fmt::format("{} is not a script (.uit), a vocabulary (.uitv) or a recording (.json, .xvs, .xvl)",
                                root.generic_string()));
    } else {
      add({root.generic_string(), root.filename().generic_string(), true});
    }
  }
  return inputs;
}

check::Checked Project::checkAgainst(const std::string& file, const check::LibraryPtr& library,
                                     check::Keep keep) const {
  if (kindOfFile(file) == FileKind::Recording) return recording::read(reader_(file), library);
  const xvs::Files files{[](const std::string& path) {
                           std::error_code missing;
                           return std::filesystem::is_regular_file(path, missing);
                         },
                         reader_};
  if (kindOfFile(file) == FileKind::ValidationScript) return xvs::readScript(reader_(file), library, files);
  if (kindOfFile(file) == FileKind::ValidationList) return xvs::readList(reader_(file), library, files);
  if (kindOfFile(file) != FileKind::Vocabulary) return check::checkScript(reader_(file), library, keep);
  const std::string identity = identityOf(file);
  for (const check::Unit& unit : library->units()) {
    const bool sameName =
        std::filesystem::path(unit.file().path()).filename() == std::filesystem::path(file).filename();
    if ((sameName || std::filesystem::is_symlink(file)) && identityOf(unit.file().path()) == identity) {
      return {.file = unit.diagnostics.file(), .diagnostics = unit.diagnostics.sorted(), .unit = {library, &unit}};
    }
  }
  // No script would find it, as it is hidden or not saved yet.
  std::vector<SourcePtr> sources;
  for (const check::Unit& unit : library->units()) sources.push_back(unit.diagnostics.file());
  sources.push_back(reader_(file));
  const auto wider = std::make_shared<check::Library>(sources);
  return {.file = sources.back(),
          .diagnostics = wider->units().back().diagnostics.sorted(),
          .unit = {wider, &wider->units().back()}};
}

check::Checked Project::checkFile(const std::string& file, check::Keep keep) {
  return checkAgainst(file, libraryOf(file), keep);
}

std::vector<check::Checked> Project::checkFiles(const std::vector<Input>& inputs, check::Keep keep) {
  std::vector<check::LibraryPtr> libraries;
  libraries.reserve(inputs.size());
  for (const Input& input : inputs) libraries.push_back(libraryOf(input.path));
  std::vector<check::Checked> results(inputs.size());
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < inputs.size(); index = next++) {
      results[index] = checkAgainst(inputs[index].path, libraries[index], keep);
    }
  };
  // A few files do not repay the start of a thread.
  const std::size_t threads = std::min<std::size_t>(std::thread::hardware_concurrency(), inputs.size() / 16);
  std::vector<std::future<void>> workers;
  while (workers.size() + 1 < threads) workers.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& worker : workers) worker.get();
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const Input& input = inputs[index];
    if (!input.named && input.kind() == FileKind::Recording && hasErrors(results[index].diagnostics))
      softenIfDoubtful(results[index], configOf(input.path));
  }
  return results;
}

}  // namespace uit
