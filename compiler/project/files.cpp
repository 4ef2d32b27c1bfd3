#include "compiler/project/files.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>

#include "compiler/recording/likeness.h"
#include "compiler/source/affixes.h"
#include "compiler/xvs/reader.h"

namespace uit {
namespace {

namespace fs = std::filesystem;

bool isPassedOver(const fs::path& folder) {
  std::error_code ignored;
  return folder.filename() == "node_modules" || fs::exists(folder / "CMakeCache.txt", ignored);
}

}  // namespace

std::vector<std::string> findFiles(const fs::path& folder, bool alsoBelow, bool (*wanted)(const std::string&)) {
  std::vector<std::string> found;
  std::error_code error;
  // LLVM's walk is several times as fast as the standard library's, which takes each path apart.
  for (llvm::sys::fs::directory_iterator entry(folder.generic_string(), error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string& path = entry->path();
    if (startsWith(llvm::sys::path::filename(path), ".")) continue;
    using llvm::sys::fs::file_type;
    const bool isLink = entry->type() != file_type::regular_file && llvm::sys::fs::is_symlink_file(path);
    if (entry->type() == file_type::regular_file || !llvm::sys::fs::is_directory(path)) {
      if (wanted(path)) found.push_back(fs::path(path).lexically_normal().generic_string());
    } else if (alsoBelow && !isLink && !isPassedOver(path)) {
      llvm::append_range(found, findFiles(path, true, wanted));
    }
  }
  if (error && error != std::errc::permission_denied)
    throw Refusal(fmt::format("cannot read the folder {}: {}", folder.generic_string(), error.message()));
  llvm::sort(found);
  return found;
}

FileKind kindOfFile(const std::string& path) {
  const llvm::StringRef name = path;
  if (endsWithAnyCase(name, ".uit")) return FileKind::Script;
  if (endsWithAnyCase(name, ".uitv")) return FileKind::Vocabulary;
  if (endsWithAnyCase(name, ".xvs")) return FileKind::ValidationScript;
  if (endsWithAnyCase(name, ".xvl")) return FileKind::ValidationList;
  return endsWithAnyCase(name, ".json") ? FileKind::Recording : FileKind::Other;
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
  return (relative.empty() || *relative.begin() == ".." ? absolute : relative).generic_string();
}

std::vector<std::string> findSources(const fs::path& folder) {
  std::vector<std::string> sources = findFiles(folder, true, [](const std::string& path) {
    const FileKind kind = kindOfFile(path);
    return kind == FileKind::Recording ? recording::likenessOf(*readSource(path)) != recording::Likeness::Other
                                       : kind != FileKind::Other;
  });
  std::vector<std::string> listed;
  for (const std::string& path : sources) {
    if (kindOfFile(path) == FileKind::ValidationList) llvm::append_range(listed, xvs::scenariosOf(readSource(path)));
  }
  llvm::erase_if(sources, [&](const std::string& path) {
    return kindOfFile(path) == FileKind::ValidationScript && llvm::is_contained(listed, path);
  });
  return sources;
}

std::vector<std::string> findVocabularies(const fs::path& folder, bool alsoBelow) {
  return findFiles(folder, alsoBelow, [](const std::string& path) { return kindOfFile(path) == FileKind::Vocabulary; });
}

}  // namespace uit
