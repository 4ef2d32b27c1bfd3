#pragma once

#include <fmt/core.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compiler/source/source_file.h"

namespace uit {

enum class Severity { Note, Warning, Error };

enum class Code {
#define UIT_DIAGNOSTIC(code, name, severity, page) code,
#include "compiler/diagnostics/table.def"
#undef UIT_DIAGNOSTIC
};

struct DiagnosticKind {
  Code code;
  std::string_view name;
  Severity severity;
  std::string_view page;
};

std::span<const DiagnosticKind> diagnosticKinds();
const DiagnosticKind& kindOf(Code code);

struct Edit {
  Range range;
  std::string replacement;
};

// Edits to the diagnostic's own file.
struct Fix {
  std::string title;
  std::vector<Edit> edits;
  // It could change what the line means, so it is only suggested, and --fix leaves it.
  bool isGuess = false;
};

// A remark under a diagnostic. Without a file it has no place.
struct Note {
  std::string message;
  SourcePtr file;
  Range range;
};

struct Diagnostic {
  Code code;
  Severity severity;
  SourcePtr file;
  Range range;
  std::string message;
  std::vector<Note> notes;
  std::optional<Fix> fix;

  Diagnostic& note(std::string text, SourcePtr place = nullptr, Range at = {});
  Diagnostic& replace(Range old, const std::string& replacement, bool isGuess = false);
  Diagnostic& offer(std::string title, Edit edit);
};

// The diagnostics of one file.
class Diagnostics {
 public:
  explicit Diagnostics(SourcePtr file) : file_(std::move(file)) {}

  // The result is valid until the next report.
  template <class... Arguments>
  Diagnostic& report(Code code, Range range, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    return add(code, range, fmt::vformat(format, fmt::make_format_args(arguments...)));
  }
  Diagnostic& add(Code code, Range range, std::string message);
  void add(Diagnostic diagnostic);

  const SourcePtr& file() const { return file_; }
  const std::vector<Diagnostic>& all() const { return all_; }
  // The diagnostics after the first `count`, for the caller to reword.
  std::span<Diagnostic> since(std::size_t count) { return std::span(all_).subspan(count); }
  std::size_t errorCount() const { return errorCount_; }
  // Looking for the nearest sentence is slow, so only a file's first errors get it.
  bool wantsSuggestions() const { return errorCount_ < 100; }
  // Whether there are so many errors that the rest of the file is not worth reading.
  bool isFull() const { return errorCount_ > errorLimit; }

  // The diagnostics in the order of the file, each once.
  std::vector<Diagnostic> sorted() const;

 private:
  static constexpr std::size_t errorLimit = 10'000;

  SourcePtr file_;
  std::vector<Diagnostic> all_;
  std::size_t errorCount_ = 0;
  Diagnostic overflow_{};
};

bool hasErrors(std::span<const Diagnostic> diagnostics);
// The file's text after the edits, which must not overlap.
std::string applyEdits(const SourceFile& file, std::vector<Edit> edits);

struct Fixed {
  std::string text;
  std::vector<const Diagnostic*> applied;
};
// Applies each fix that is no guess and does not touch an earlier one.
Fixed applyFixes(const SourceFile& file, std::span<const Diagnostic> diagnostics);

// Users' text, cut short enough for a message.
std::string excerpt(std::string_view text);
// "a, b or c".
std::string listOf(const std::vector<std::string>& words, std::string_view conjunction = "or");

}  // namespace uit
