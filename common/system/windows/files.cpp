#include "common/system/files.h"

#include <array>
#include <filesystem>

#include "common/system/windows/native.h"

namespace uit {
namespace {

// A virus scanner or an indexer opens a new file for a moment, and a file that is open cannot be replaced.
bool replaceOnceFree(const std::string& from, const std::string& to) {
  for (const Deadline deadline = deadlineIn(std::chrono::seconds(1));; ::Sleep(10)) {
    if (::MoveFileExW(widePath(from).c_str(), widePath(to).c_str(), MOVEFILE_REPLACE_EXISTING)) return true;
    const DWORD error = ::GetLastError();
    if ((error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION) || hasPassed(deadline)) {
      ::SetLastError(error);
      return false;
    }
  }
}

Handle copyOfStandardOutput() {
  HANDLE self = ::GetCurrentProcess();
  HANDLE copy = nullptr;
  ::DuplicateHandle(self, ::GetStdHandle(STD_OUTPUT_HANDLE), self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
  return own(copy);
}

}  // namespace

std::string contentsOfFile(const std::string& path) {
  const Handle file = openFile(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  if (!file) throw systemFailure("read " + path, Reason::BadInput);
  BY_HANDLE_FILE_INFORMATION facts{};
  if (::GetFileType(handleOf(file)) != FILE_TYPE_DISK || !::GetFileInformationByHandle(handleOf(file), &facts))
    throw Failure(Reason::BadInput, path + " is not a regular file");
  if ((facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
    throw Failure(Reason::BadInput, path + " is a folder, not a file");
  std::string content;
  std::array<char, 65536> chunk;
  for (DWORD size = 0; ::ReadFile(handleOf(file), chunk.data(), static_cast<DWORD>(chunk.size()), &size, nullptr);) {
    if (size == 0) return content;
    content.append(chunk.data(), size);
  }
  throw systemFailure("read " + path, Reason::BadInput);
}

FileDraft::FileDraft(std::string path) : path_(std::move(path)) {
  namespace fs = std::filesystem;
  // These must stay what they are. Standard output may be a file that already holds the run's own lines.
  file_ = path_ == "/dev/stdout" ? copyOfStandardOutput() : openFile(path_, GENERIC_WRITE, OPEN_EXISTING);
  if (file_ && (path_ == "/dev/stdout" || ::GetFileType(handleOf(file_)) != FILE_TYPE_DISK)) return;
  std::error_code error;
  const fs::path target = fs::weakly_canonical(fs::absolute(widePath(path_), error), error);
  if (!error) fs::create_directories(target.parent_path(), error);
  if (error) throw Failure(Reason::BadInput, "cannot write " + path_ + ": " + error.message());
  target_ = narrowPath(target.native());
  draft_ = narrowPath((target.parent_path() / (L".uit-" + std::to_wstring(::GetCurrentThreadId()))).native());
  file_ = openFile(draft_, GENERIC_WRITE, CREATE_ALWAYS);
  if (!file_) throw systemFailure("write " + path_, Reason::BadInput);
}

FileDraft::~FileDraft() {
  file_ = Handle();
  if (!draft_.empty()) ::DeleteFileW(widePath(draft_).c_str());
}

void FileDraft::append(std::string_view text) {
  if (!writeWhole(file_, text)) throw systemFailure("write " + path_, Reason::BadInput);
}

void FileDraft::publish() {
  file_ = Handle();
  if (!draft_.empty() && !replaceOnceFree(draft_, target_)) throw systemFailure("write " + path_, Reason::BadInput);
  draft_.clear();
}

}  // namespace uit
