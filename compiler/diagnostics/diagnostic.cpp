#include "compiler/diagnostics/diagnostic.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "compiler/source/unicode.h"

namespace uit {

std::span<const DiagnosticKind> diagnosticKinds() {
  static constexpr DiagnosticKind kinds[] = {
#define UIT_DIAGNOSTIC(code, name, severity, page) {Code::code, name, Severity::severity, page},
#include "compiler/diagnostics/table.def"
#undef UIT_DIAGNOSTIC
  };
  return kinds;
}

const DiagnosticKind& kindOf(Code code) { return diagnosticKinds()[static_cast<std::size_t>(code)]; }

Diagnostic& Diagnostic::note(std::string text, SourcePtr place, Range at) {
  notes.push_back({std::move(text), std::move(place), at});
  return *this;
}

Diagnostic& Diagnostic::replace(Range old, const std::string& replacement, bool isGuess) {
  fix = Fix{replacement.empty() ? "remove it" : "write " + excerpt(replacement), {{old, replacement}}, isGuess};
  return *this;
}

Diagnostic& Diagnostic::offer(std::string title, Edit edit) {
  fix = Fix{std::move(title), {std::move(edit)}};
  return *this;
}

Diagnostic& Diagnostics::add(Code code, Range range, std::string message) {
  const Severity severity = kindOf(code).severity;
  if (severity == Severity::Error && ++errorCount_ > errorLimit) {
    if (errorCount_ == errorLimit + 1) {
      all_.push_back({Code::Limit, severity, file_, range, "this file is past the limit of 10,000 errors", {}, {}});
    }
    return overflow_ = {};
  }
  return all_.emplace_back(Diagnostic{code, severity, file_, range, std::move(message), {}, {}});
}

void Diagnostics::add(Diagnostic diagnostic) {
  Diagnostic& slot = add(diagnostic.code, diagnostic.range, {});
  slot = std::move(diagnostic);
}

std::vector<Diagnostic> Diagnostics::sorted() const {
  std::vector<Diagnostic> result = all_;
  const auto key = [](const Diagnostic& each) { return std::tuple(each.range.begin, each.range.end, each.code); };
  std::ranges::stable_sort(result, {}, key);
  // Each row of `examples` checks the same lines again.
  const auto repeats = std::unique(result.begin(), result.end(), [&](const Diagnostic& one, const Diagnostic& other) {
    return key(one) == key(other) && one.message == other.message;
  });
  result.erase(repeats, result.end());
  return result;
}

bool hasErrors(std::span<const Diagnostic> diagnostics) {
  return std::ranges::any_of(diagnostics, [](const Diagnostic& each) { return each.severity == Severity::Error; });
}

std::string applyEdits(const SourceFile& file, std::vector<Edit> edits) {
  std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return edit.range.begin; });
  std::string text;
  std::uint32_t copied = 0;
  for (const Edit& edit : edits) {
    text.append(file.text({copied, edit.range.begin})).append(edit.replacement);
    copied = edit.range.end;
  }
  return text.append(file.text().substr(copied));
}

Fixed applyFixes(const SourceFile& file, std::span<const Diagnostic> diagnostics) {
  std::map<std::uint32_t, const Edit*> chosen;
  const auto isFree = [&](const Edit& edit) {
    const auto next = chosen.lower_bound(edit.range.begin);
    if (next != chosen.end() && next->first <= edit.range.end) return false;
    return next == chosen.begin() || std::prev(next)->second->range.end <= edit.range.begin;
  };
  std::vector<const Diagnostic*> applied;
  for (const Diagnostic& diagnostic : diagnostics) {
    const bool hasSureFix = diagnostic.file.get() == &file && diagnostic.fix && !diagnostic.fix->isGuess;
    if (!hasSureFix || !std::ranges::all_of(diagnostic.fix->edits, isFree)) continue;
    applied.push_back(&diagnostic);
    for (const Edit& edit : diagnostic.fix->edits) chosen.emplace(edit.range.begin, &edit);
  }
  std::vector<Edit> edits;
  edits.reserve(chosen.size());
  for (const auto& [begin, edit] : chosen) edits.push_back(*edit);
  return {applyEdits(file, std::move(edits)), std::move(applied)};
}

std::string excerpt(std::string_view text) {
  const std::string_view start = firstCodePoints(text.substr(0, text.find_first_of("\r\n")), 120);
  return std::string(start) + (start.size() < text.size() ? "…" : "");
}

std::string listOf(const std::vector<std::string>& words, std::string_view conjunction) {
  if (words.size() < 2) return words.empty() ? "" : words[0];
  return fmt::format("{} {} {}", fmt::join(words.begin(), words.end() - 1, ", "), conjunction, words.back());
}

}  // namespace uit
