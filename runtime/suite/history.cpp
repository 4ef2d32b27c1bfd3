#include "runtime/suite/history.h"

#include <fmt/format.h>

#include <fstream>

#include "common/system/files.h"
#include "common/system/folders.h"

namespace uit::suite {
namespace {

// A line for each test: its digest, its milliseconds, and 1 if it failed. Another layout would take another name.
constexpr const char* historyFile = "/history-1";

}  // namespace

std::uint64_t digestOf(const Test& test) {
  std::uint64_t digest = 0xCBF29CE484222325;  // FNV-1a
  for (const unsigned char byte : test.file + '\n' + test.title) digest = (digest ^ byte) * 0x100000001B3;
  return digest;
}

History::History(const std::string& projectFolder) : folder_(projectFolder + "/.uit") { load(); }

void History::load() {
  std::ifstream file(folder_ + historyFile);
  std::uint64_t digest = 0;
  for (Entry entry; file >> digest >> entry.milliseconds >> entry.failed;) {
    if (Entry& known = entries_[digest]; !known.ranNow) known = entry;
  }
}

bool History::failed(const Test& test) const {
  const auto entry = entries_.find(digestOf(test));
  return entry != entries_.end() && entry->second.failed;
}

std::optional<Duration> History::durationOf(const Test& test) const {
  const auto entry = entries_.find(digestOf(test));
  if (entry == entries_.end()) return std::nullopt;
  return std::chrono::milliseconds(entry->second.milliseconds);
}

void History::note(const Result& result) {
  if (result.interrupted) return;
  Entry& entry = entries_[digestOf(result.test)];
  const bool failedInThisRun = entry.ranNow && entry.failed;
  entry = {static_cast<std::uint32_t>(result.duration.count() / 1000),
           failedInThisRun || result.status == Status::Failed, true};
}

void History::save() {
  try {
    replaceFile(folder_ + "/.gitignore", "*\n");
    const FolderLock lock(folder_);
    load();
    std::string text;
    for (const auto& [digest, entry] : entries_)
      text += fmt::format("{} {} {:d}\n", digest, entry.milliseconds, entry.failed);
    replaceFile(folder_ + historyFile, text);
  } catch (const Failure&) {
    // It is only a cache.
  }
}

}  // namespace uit::suite
