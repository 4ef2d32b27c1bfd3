// Whole files. Each function throws a BAD_INPUT Failure that names the path and the cause.
#pragma once

#include <string>
#include <string_view>

#include "common/system/handle.h"

namespace uit {

// Refuses what is not a regular file: reading a pipe could wait for ever.
std::string contentsOfFile(const std::string& path);

// A file's next content, written piece by piece. A reader sees the old content or the new, and a failure leaves the
// old. Makes the file's folder if needed.
class FileDraft {
 public:
  explicit FileDraft(std::string path);
  ~FileDraft();

  void append(std::string_view text);
  void publish();

 private:
  std::string path_;
  // Where the path leads, past any link.
  std::string target_;
  // Empty for a device or a pipe, which is written directly.
  std::string draft_;
  Handle file_;
};

inline void replaceFile(const std::string& path, std::string_view content) {
  FileDraft draft(path);
  draft.append(content);
  draft.publish();
}

}  // namespace uit
