#include "compiler/project/files.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/MemoryBuffer.h>

#include "compiler/validation/validation.h"

namespace uit {
namespace {

namespace fs = std::filesystem;

bool looksLikeRecording(const fs::path& path) {
  std::string text(readSource(path)->text());
  std::erase(text, '\0');  // One saved as UTF-16 must get its error, not be passed over.
  const auto has = [&](std::string_view word) { return text.find(word) != std::string::npos; };
  return has("steps") && has("version") &&
         (has("\"action\"") || has("\"checks\"") || has("\"reset\"") || has("“steps”"));
}

bool isPassedOver(const fs::path& folder) {
  std::error_code ignored;
  return folder.filename() == "node_modules" || fs::exists(folder / "CMakeCache.txt", ignored);
}

}  // namespace

std::vector<std::string> findFiles(const fs::path& folder, bool alsoBelow, bool (*wanted)(const fs::path&)) {
  std::vector<std::string> found;
  try {
    const auto options = fs::directory_options::skip_permission_denied;
    for (fs::recursive_directory_iterator entry(folder, options); entry != end(entry); ++entry) {
      const bool hidden = entry->path().filename().native().starts_with('.');
      std::error_code ignored;
      if (entry->is_directory(ignored)) {
        if (hidden || !alsoBelow || isPassedOver(entry->path())) entry.disable_recursion_pending();
      } else if (!hidden && wanted(entry->path())) {
        found.push_back(entry->path().lexically_normal());
      }
    }
  } catch (const fs::filesystem_error& error) {
    throw Refusal(fmt::format("cannot read the folder {}: {}", folder.native(), error.code().message()));
  }
  llvm::sort(found);
  return found;
}

FileKind kindOfFile(const fs::path& path) {
  const llvm::StringRef name = path.native();
  if (name.endswith_insensitive(".uit")) return FileKind::Script;
  if (name.endswith_insensitive(".uitv")) return FileKind::Vocabulary;
  if (name.endswith_insensitive(".xvs")) return FileKind::ValidationScript;
  if (name.endswith_insensitive(".xvl")) return FileKind::ValidationList;
  return name.endswith_insensitive(".json") ? FileKind::Recording : FileKind::Other;
}

SourcePtr readSource(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (!error) {
    const auto bytes = llvm::MemoryBuffer::getFileSlice(path, std::min<std::uintmax_t>(size, fileLimit + 1), 0, true);
    if (bytes) return std::make_shared<SourceFile>(path, (*bytes)->getBuffer().str());
    error = bytes.getError();
  }
  throw Refusal(fmt::format("cannot read {}: {}", path, error.message()));
}

std::string displayPath(const fs::path& path) {
  const fs::path absolute = fs::absolute(path).lexically_normal();
  const fs::path relative = absolute.lexically_relative(fs::current_path());
  return relative.empty() || *relative.begin() == ".." ? absolute : relative;
}

std::vector<std::string> findSources(const fs::path& folder) {
  std::vector<std::string> sources = findFiles(folder, true, [](const fs::path& path) {
    const FileKind kind = kindOfFile(path);
    return kind == FileKind::Recording ? looksLikeRecording(path) : kind != FileKind::Other;
  });
  std::vector<std::string> listed;
  for (const std::string& path : sources) {
    if (kindOfFile(path) == FileKind::ValidationList)
      llvm::append_range(listed, validation::scenariosOf(readSource(path)));
  }
  llvm::erase_if(sources, [&](const std::string& path) {
    return kindOfFile(path) == FileKind::ValidationScript && llvm::is_contained(listed, path);
  });
  return sources;
}

std::vector<std::string> findVocabularies(const fs::path& folder, bool alsoBelow) {
  return findFiles(folder, alsoBelow, [](const fs::path& path) { return kindOfFile(path) == FileKind::Vocabulary; });
}

}  // namespace uit
