#include "compiler/lsp/workspace.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/xxhash.h>

#include "common/model/paths.h"
#include "common/system/files.h"

namespace uit::lsp {
namespace {

namespace fs = std::filesystem;

std::string realPathOf(const std::string& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(path, error);
  return error ? path : real.generic_string();
}

bool isOnDisk(const std::string& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool othersDependOn(const fs::path& path) {
  return kindOfFile(path.generic_string()) == FileKind::Vocabulary || path.extension() == ".toml";
}

// The standard vocabularies are built in, so an editor is shown a copy.
fs::path copyOfStandard(const SourceFile& file) {
  llvm::SmallString<128> cache;
  llvm::sys::path::cache_directory(cache);
  return fs::path(cache.c_str()) / "uit" / fmt::format("{:016x}", llvm::xxHash64(file.text())) / file.path();
}

const check::Unit* standardUnitAt(const std::string& path) {
  for (const check::Unit& unit : check::Library::standard().units()) {
    if (path.ends_with(unit.file().path()) && path == copyOfStandard(unit.file())) return &unit;
  }
  return nullptr;
}

}  // namespace

Diagnostic badProject(const SourcePtr& file, const std::string& reason) {
  return {Code::BadProject, Severity::Error, file, file->lineRange(1), reason};
}

bool isSameFile(const std::string& one, const std::string& other) {
  return one == other || realPathOf(one) == realPathOf(other);
}

bool isStandardFile(const SourceFile& file) {
  return llvm::any_of(check::Library::standard().units(),
                      [&](const check::Unit& unit) { return &unit.file() == &file; });
}

std::unique_ptr<Workspace> Workspace::copy() const {
  auto other = std::make_unique<Workspace>(configFile_);
  other->folders = folders;
  other->documents_ = documents_;
  other->reload();
  return other;
}

std::string Workspace::pathOf(const std::string& uri) {
  if (const std::optional<std::string> path = pathOfUri(uri)) return *path;
  return (fs::current_path() / fmt::format("{:x}-{}", llvm::xxHash64(uri), fs::path(uri).filename().generic_string()))
      .generic_string();
}

std::string Workspace::uriOf(const SourceFile& file) const {
  if (!isStandardFile(file)) {
    const Document* document = documentAt(file.path());
    return document ? document->uri : uriOfPath(absolutePath(file.path()));
  }
  const fs::path copy = copyOfStandard(file);
  if (!isOnDisk(copy.generic_string())) {
    try {
      replaceFile(copy.generic_string(), file.text());
      fs::permissions(copy, fs::perms::owner_read);
    } catch (const std::exception&) {
      // The editor then says that it cannot open the file.
    }
  }
  return uriOfPath(copy.generic_string());
}

void Workspace::setText(const std::string& uri, std::string text, std::optional<std::int64_t> version) {
  const std::string path = pathOf(uri);
  documents_[realPathOf(path)] = {uri, std::make_shared<SourceFile>(path, std::move(text)), version, !isOnDisk(path)};
  if (othersDependOn(path)) reload();
}

void Workspace::close(const std::string& uri) {
  std::erase_if(documents_, [&](const auto& entry) { return entry.second.uri == uri; });
  if (othersDependOn(pathOf(uri)) || documents_.empty()) reload();
}

const Workspace::Document* Workspace::documentAt(const std::string& path) const {
  const auto found = documents_.find(realPathOf(path));
  return found == documents_.end() ? nullptr : &found->second;
}

SourcePtr Workspace::read(const std::string& path) const {
  const std::string absolute = absolutePath(path);
  const Document* document = documentAt(absolute);
  if (!document) return readSource(absolute);
  if (document->source->path() == absolute) return document->source;
  return std::make_shared<SourceFile>(absolute, std::string(document->source->text()));
}

void Workspace::reload() {
  ++generation_;
  stamps_.clear();
  project_.emplace(configFile_, [this](const std::string& path) { return read(path); });
  for (auto& [path, document] : documents_) {
    document.checked.reset();
    document.published = false;
    if (document.unsaved && kindOfFile(path) == FileKind::Vocabulary)
      project_->addUnsavedVocabulary(document.source->path());
  }
}

std::string Workspace::stampOf(const std::string& file) {
  const fs::path folder = fs::path(file).parent_path();
  std::vector<std::string> paths{configFile_};
  for (fs::path above = file; above.has_relative_path();) {
    above = above.parent_path();
    paths.push_back((above / "uit.toml").generic_string());
  }
  try {
    llvm::append_range(paths, findVocabularies(folder, false));
    const Config& config = project_->configOf(file);
    paths.push_back(config.file);
    for (const std::string& listed : config.vocabularies)
      llvm::append_range(paths, fs::is_directory(listed) ? findVocabularies(listed, true) : std::vector{listed});
  } catch (const std::runtime_error& error) {
    paths.emplace_back(error.what());
  }
  std::string stamp;
  for (const std::string& path : paths) {
    std::error_code missing;
    stamp += fmt::format("{} {} {}\n", path, fs::last_write_time(path, missing).time_since_epoch().count(),
                         fs::file_size(path, missing));
  }
  return stamp;
}

bool Workspace::reloadIfStale() {
  const bool stale =
      llvm::any_of(stamps_, [&](const auto& entry) { return stampOf(entry.second.first) != entry.second.second; });
  if (stale) reload();
  return stale;
}

bool Workspace::isAppSource(const std::string& path) {
  const auto holdsIt = [&](const std::string& source) { return path.starts_with(source); };
  return llvm::any_of(documents_, [&](const auto& entry) {
    const check::Checked checked = check(entry.first);
    return checked.unit && llvm::any_of(project_->configOf(checked.file->path()).sources, holdsIt);
  });
}

check::Checked Workspace::checkAfresh(const std::string& path) {
  if (const check::Unit* unit = standardUnitAt(path))
    return {.file = unit->diagnostics.file(), .unit = {SourcePtr(), unit}};
  try {
    return project_->checkFile(path);
  } catch (const std::runtime_error& refusal) {
    const Document* document = documentAt(path);
    const SourcePtr file = document ? document->source : std::make_shared<SourceFile>(path, "");
    return {.file = file, .diagnostics = {badProject(file, refusal.what())}};
  }
}

check::Checked Workspace::check(const std::string& path) {
  const auto found = documents_.find(realPathOf(path));
  if (found == documents_.end()) return checkAfresh(path);
  Document& document = found->second;
  if (!document.checked) {
    const std::string& own = document.source->path();
    const std::string folder = fs::path(own).parent_path().generic_string();
    if (!stamps_.contains(folder)) stamps_[folder] = {own, stampOf(own)};
    document.checked = own.ends_with(".toml") ? check::Checked{.file = document.source} : checkAfresh(own);
  }
  return *document.checked;
}

std::vector<std::string> Workspace::allFiles() {
  std::vector<std::string> files;
  std::set<std::string> roots(folders.begin(), folders.end());
  std::set<fs::path> nearby;
  for (const auto& [path, document] : documents_) {
    const std::string& own = document.source->path();
    if (standardUnitAt(own) || !check(own).unit) continue;
    files.push_back(own);
    nearby.insert(fs::path(own).parent_path());
    const Config& config = project_->configOf(own);
    roots.insert(config.folder);
    roots.insert(config.tests.begin(), config.tests.end());
    roots.insert(config.vocabularies.begin(), config.vocabularies.end());
  }
  std::error_code ignored;
  for (const std::string& root : roots) {
    if (isOnDisk(root))
      llvm::append_range(files, fs::is_directory(root, ignored) ? findSources(root) : std::vector{root});
  }
  for (const fs::path& folder : nearby) {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
      if (entry.path().extension() == ".uit" || entry.path().extension() == ".uitv")
        files.push_back(entry.path().generic_string());
    }
  }
  llvm::StringSet<> seen;
  llvm::erase_if(files, [&](const std::string& file) { return !seen.insert(realPathOf(file)).second; });
  llvm::sort(files);
  return files;
}

void Workspace::forEachUnit(llvm::function_ref<void(const check::Checked&)> visit) {
  for (const std::string& path : allFiles()) {
    if (kindOfFile(path) == FileKind::Recording) continue;
    if (const check::Checked checked = check(path); checked.unit) visit(checked);
  }
}

}  // namespace uit::lsp
