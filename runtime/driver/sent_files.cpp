#include "runtime/driver/sent_files.h"

#include <algorithm>

#include "common/system/conventions.h"
#include "common/system/files.h"
#include "common/system/this_process.h"

namespace uit {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t sentPieceSize = std::size_t{4} << 20;
constexpr std::uintmax_t sentSizeLimit = std::uintmax_t{1} << 30;
constexpr std::size_t sentEntryLimit = 10'000;

// The root holds the system's files too, so it is no project's folder.
bool isInAny(const std::set<fs::path>& folders, const std::string& path) {
  return std::ranges::any_of(folders, [&](const fs::path& folder) {
    return folder != folder.root_path() && (path + "/").starts_with(folder.generic_string() + "/");
  });
}

constexpr char driveMark = '%';

bool hasDrive(std::string_view path) { return onWindows && path.size() > 1 && path[1] == ':'; }

// Of a path that is all of the text, the rest of a URL or the value of an option.
std::size_t startOfPathIn(const std::string& text) {
  if (const std::size_t url = text.find("file:///"); url != std::string::npos) {
    const std::size_t slash = url + std::string_view("file://").size();
    return hasDrive(text.substr(slash + 1)) ? slash + 1 : slash;
  }
  std::size_t start = text.find('/');
  if (start != std::string::npos && start >= 2 && hasDrive(text.substr(start - 2))) start -= 2;
  return start == 0 || (start != std::string::npos && text[start - 1] == '=') ? start : std::string::npos;
}

std::vector<fs::path> entriesToSend(const fs::path& path) {
  std::vector<fs::path> entries{path};
  std::uintmax_t size = is_regular_file(path) ? file_size(path) : 0;
  for (auto entry = is_directory(path) ? fs::recursive_directory_iterator(path) : fs::recursive_directory_iterator();
       entry != end(entry) && entries.size() <= sentEntryLimit; ++entry) {
    entries.push_back(entry->path());
    if (entry->is_regular_file()) size += entry->file_size();
  }
  if (entries.size() <= sentEntryLimit && size <= sentSizeLimit) return entries;
  throw Failure(Reason::BadInput,
                path.generic_string() + " is over the limit of 1 GiB and 10,000 files for sending to a host");
}

}  // namespace

SentFiles::SentFiles(std::function<void(const host::Store&)> store) : store_(std::move(store)) {
  projectFolders_.insert(fs::current_path());
  addProjectAround(fs::current_path());
}

void SentFiles::addProjectAround(const fs::path& folder) {
  for (fs::path each = folder; each != each.root_path(); each = each.parent_path()) {
    if (std::error_code none; !exists(each / "uit.toml", none)) continue;
    projectFolders_.insert(each);
    return;
  }
}

void SentFiles::addFoldersOf(const std::string& script) {
  if (script.empty() || !scripts_.insert(script).second) return;
  const fs::path folder = fs::absolute(script).lexically_normal().parent_path();
  scriptFolders_.insert(folder);
  addProjectAround(folder);
}

bool SentFiles::isOfProject(const std::string& path) const {
  std::error_code none;
  return isInAny(scriptFolders_, path) || (isInAny(projectFolders_, path) && fs::exists(path, none));
}

std::string SentFiles::toHost(const std::string& text) {
  const std::size_t start = startOfPathIn(text);
  if (start == std::string::npos || text.find('\0') != std::string::npos || !isOfProject(text.substr(start)))
    return text;
  const fs::path path = fs::path(text.substr(start)).lexically_normal();
  send(path);
  const bool isUrlOfDrive = start > 0 && text[start - 1] == '/' && path.has_root_name();
  return text.substr(0, isUrlOfDrive ? start - 1 : start) + placeOnHost(path);
}

// A drive becomes a folder, which cannot have a colon in its name if the host is Windows too.
std::string SentFiles::placeOnHost(const fs::path& path) const {
  std::string place = path.generic_string();
  return folderOnHost + (hasDrive(place) ? "/" + place.replace(1, 1, 1, driveMark) : place);
}

Value SentFiles::toHost(const Value& value) {
  if (value.is<Text>()) return toHost(value.get<Text>());
  if (value.is<Target>()) {
    Target target = value.get<Target>();
    for (TargetPart& part : target.parts) part.name = toHost(part.name);
    return target;
  }
  if (!value.is<List>()) return value;
  List elements;
  for (const Value& element : value.get<List>()) elements.push_back(toHost(element));
  return elements;
}

std::string SentFiles::fromHost(std::string text) const {
  for (std::size_t at = 0; !folderOnHost.empty() && (at = text.find(folderOnHost, at)) != std::string::npos;) {
    text.erase(at, folderOnHost.size());
    if (onWindows && at + 2 < text.size() && text[at + 2] == driveMark) text.erase(at, 1)[at + 1] = ':';
  }
  return text;
}

void SentFiles::send(const fs::path& path) {
  if (sent_.contains(path)) return;
  if (std::error_code none; !exists(path, none)) {
    // The app may be about to save a file there.
    if (is_directory(path.parent_path(), none)) store_({.path = placeOnHost(path.parent_path())});
    sent_.insert(path);
    return;
  }
  for (const fs::path& entry : entriesToSend(path)) {
    if (sent_.contains(entry)) continue;
    if (is_directory(entry)) store_({.path = placeOnHost(entry)});
    if (is_regular_file(entry)) sendFile(entry);
    sent_.insert(entry);
  }
}

void SentFiles::sendFile(const fs::path& file) {
  const std::string content = contentsOfFile(file.generic_string());
  for (std::size_t at = 0; at == 0 || at < content.size(); at += sentPieceSize)
    store_({placeOnHost(file), wire::Bytes{content.substr(at, sentPieceSize)}, isExecutable(file.generic_string())});
}

}  // namespace uit
