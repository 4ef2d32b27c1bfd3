#include "runtime/driver/file_steps.h"

#include <uit/failure.h>
#include <uit/value.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "common/model/differences.h"
#include "common/model/excerpts.h"
#include "common/system/files.h"

namespace uit {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t excerptSize = 400;

bool isThere(const std::string& path) {
  std::error_code error;
  const bool there = fs::exists(path, error);
  if (error) throw Failure(Reason::BadInput, "cannot look for " + path + ": " + error.message());
  return there;
}

Failure missingFile(const std::string& path, Reason reason) {
  const fs::path folder = fs::path(path).parent_path();
  std::error_code error;
  std::set<std::string> names;
  for (fs::directory_iterator entry(folder, error); !error && entry != end(entry) && names.size() < 100;
       entry.increment(error)) {
    names.insert(entry->path().filename().generic_string());
  }
  const std::string listing = abridged(spell(std::vector(names.begin(), names.end())), excerptSize);
  return {reason,
          "there is no file " + path,
          {error           ? "there is no folder " + folder.generic_string()
           : names.empty() ? "its folder is empty"
                           : "its folder holds " + listing}};
}

std::string bytesOfFile(const std::string& path) {
  if (!isThere(path)) throw missingFile(path, Reason::NotFound);
  return contentsOfFile(path);
}

// Secrets go first, because the cut may run through one.
std::string excerpt(const std::string& text, const Secrets& secrets) {
  return spellText(abridged(secrets.hide(text), excerptSize));
}

}  // namespace

void copyFile(const std::string& from, const std::string& to) {
  if (!isThere(from)) throw missingFile(from, Reason::BadInput);
  std::error_code error;
  fs::path target = to;
  if (fs::is_directory(from, error)) {
    // No way leads from one drive to another.
    if (const fs::path way = fs::relative(to, from, error); !way.empty() && *way.begin() != "..") {
      throw Failure(Reason::BadInput, "cannot copy the folder " + from + " into itself");
    }
    fs::create_directories(target, error);
    for (const auto& entry : fs::directory_iterator(from))
      copyFile(entry.path().generic_string(), (target / entry.path().filename()).generic_string());
    return;
  }
  if (to.ends_with('/') || fs::is_directory(to, error)) target /= fs::path(from).filename();
  replaceFile(target.generic_string(), contentsOfFile(from));
  fs::permissions(target, fs::status(from, error).permissions() | fs::perms::owner_write, error);
}

std::string textOfFile(const std::string& path) {
  if (std::error_code error; fs::file_size(path, error) > valueLimit && !error) {
    throw Failure(Reason::BadInput, path + " is over the limit of 16 MiB for a value");
  }
  return bytesOfFile(path);
}

void checkFileExists(const std::string& path) {
  if (!isThere(path)) throw missingFile(path, Reason::CheckFailed);
}

void checkFileDoesNotExist(const std::string& path) {
  if (isThere(path)) throw Failure(Reason::CheckFailed, "the file " + path + " exists");
}

void checkFileContains(const std::string& path, const std::string& text, const Secrets& secrets) {
  const std::string content = bytesOfFile(path);
  if (containsText(content, text)) return;
  throw Failure::mismatch("the file " + path + " does not contain this text", "text with " + excerpt(text, secrets),
                          excerpt(content, secrets));
}

void checkFilesAreEqual(const std::string& path, const std::string& other, const Secrets& secrets) {
  const std::string seen = bytesOfFile(path);
  const std::string expected = bytesOfFile(other);
  if (seen == expected) return;
  const auto difference = std::mismatch(seen.begin(), seen.end(), expected.begin(), expected.end()).first;
  const std::size_t start = std::string_view(seen.begin(), difference).rfind('\n') + 1;
  const auto lineOf = [&](const std::string& text) {
    const std::string rest = secrets.hide(text.substr(start));
    return rest.empty() ? "the end of the file"
                        : excerpt(rest.substr(0, std::min(rest.find('\n'), rest.size()) + 1), secrets);
  };
  const std::string line = std::to_string(std::count(seen.begin(), difference, '\n') + 1);
  Failure failure = Failure::mismatch("the file " + path + " differs from " + other + " in line " + line,
                                      lineOf(expected), lineOf(seen));
  const auto isShortText = [](const std::string& bytes) {
    return bytes.size() <= valueLimit && bytes.find('\0') == std::string::npos;
  };
  if (isShortText(expected) && isShortText(seen) && (expected + seen).find('\n') != std::string::npos) {
    failure.notes = differingLines(secrets.hide(expected), secrets.hide(seen));
    failure.notes.insert(failure.notes.begin(), "- expected, + seen");
  }
  throw Failure(std::move(failure));
}

Failure unusableFile(const fs::filesystem_error& error) {
  return {Reason::BadInput, "cannot use " + error.path1().generic_string() + ": " + error.code().message()};
}

}  // namespace uit
