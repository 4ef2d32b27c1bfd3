#include "compiler/fold/fold.h"

#include <llvm/ADT/STLExtras.h>

#include "common/model/invariant.h"
#include "compiler/emit/recording.h"
#include "compiler/emit/script.h"
#include "compiler/plan/spelling.h"

namespace uit::fold {
namespace {

bool mayFold(const Entry& entry) {
  const plan::Call& call = entry.statement.call;
  // A domain step would not keep the line's time limit or its `directly`.
  return entry.statement.kind == plan::Statement::Act && call.step->vocabulary->standard && !entry.keptRaw &&
         !call.within && !call.directly && !hasOwnWording(entry.statement);
}

std::string reasonAgainst(const std::vector<plan::Call>& calls, std::size_t count) {
  std::vector<std::string> names;
  names.reserve(calls.size());
  for (const plan::Call& call : calls)
    names.push_back(fmt::format("`{}` ({})", plan::spellCall(call), call.step->fullName()));
  return fmt::format("{} could be {}, {}", count == 1 ? "this step" : fmt::format("the {} steps up to here", count),
                     listOf(names), calls.size() == 1 ? "which is suggest only" : "which is a tie");
}

}  // namespace

bool hasOwnWording(const plan::Statement& statement) {
  if (!statement.wording) return false;
  if (!plan::isConstant(statement.wording) || !actionOf(statement.call)) return true;
  plan::Statement bare = statement;
  bare.wording = nullptr;
  return emit::sayOf(statement) != emit::sayOf(bare);
}

plan::Statement statementOf(const plan::Call& call) {
  plan::Statement statement{
      .kind = call.step->kind == plan::Step::Check ? plan::Statement::Check : plan::Statement::Act, .call = call};
  statement.text = emit::sentenceOf(statement);
  return statement;
}

void Recogniser::beginAttempts() {
  for (const Pattern& pattern : *patterns_) attempts_.push_back({&pattern, 0, count_, {}});
}

void Recogniser::advance(const Entry& entry) {
  std::vector<Action> readings = entry.readings;
  if (std::optional<Action> own = actionOf(entry.statement.call)) readings.insert(readings.begin(), std::move(*own));
  std::vector<Attempt> advanced;
  std::set<std::tuple<const Pattern*, std::size_t, std::size_t>> places;
  for (const Attempt& attempt : attempts_) {
    const Pattern& pattern = *attempt.pattern;
    for (std::size_t line = attempt.next; line < pattern.lines.size(); ++line) {
      for (const Action& reading : readings) {
        if (reading.step != pattern.lines[line].action.step) continue;
        Bindings bindings = attempt.bindings;
        bindings.resize(pattern.step->parameters.size());
        if (!matches(pattern.lines[line].action, reading, *pattern.step, bindings)) continue;
        if (places.emplace(&pattern, line, attempt.first).second)
          advanced.push_back({&pattern, line + 1, attempt.first, std::move(bindings)});
        break;
      }
      if (!pattern.lines[line].optional) break;
    }
  }
  attempts_ = std::move(advanced);
  ++count_;
}

// The calls whose patterns are complete, by their first entry, so that the longest run comes first.
std::map<std::size_t, std::vector<plan::Call>> Recogniser::completed() const {
  std::map<std::size_t, std::vector<plan::Call>> found;
  for (const Attempt& attempt : attempts_) {
    const auto rest = llvm::ArrayRef<Pattern::Line>(attempt.pattern->lines).drop_front(attempt.next);
    if (!llvm::all_of(rest, [](const Pattern::Line& line) { return line.optional; })) continue;
    const std::optional<plan::Call> call = callOf({attempt.pattern->step, attempt.bindings});
    if (!call) continue;
    std::vector<plan::Call>& calls = found[attempt.first];
    if (llvm::none_of(calls, [&](const plan::Call& other) { return other.step == call->step; })) calls.push_back(*call);
  }
  return found;
}

void Recogniser::foldFrom(std::size_t first, const plan::Call& call) {
  const std::string note = rows_.back().note;
  while (rows_.back().first > first) rows_.pop_back();
  UIT_INVARIANT(rows_.back().first == first, "a fold starts where a row does, so it never cuts an earlier fold");
  rows_.back() = {first, count_ - first, call, note};
  // A fold can grow, but not be cut.
  llvm::erase_if(attempts_, [&](const Attempt& attempt) { return attempt.first > first; });
}

void Recogniser::add(const Entry& entry) {
  rows_.push_back({.first = count_});
  if (std::exchange(author_, entry.author) != entry.author || entry.startsRun) attempts_.clear();
  if (!mayFold(entry)) {
    attempts_.clear();
    ++count_;
    return;
  }
  beginAttempts();
  advance(entry);
  for (const auto& [first, calls] : completed()) {
    if (calls.size() == 1 && !declared(*calls[0].step).suggestOnly) return foldFrom(first, calls[0]);
    if (rows_.back().note.empty()) rows_.back().note = reasonAgainst(calls, count_ - first);
  }
}

std::vector<const DeclaredStep*> Recogniser::hints() const {
  std::vector<const DeclaredStep*> steps;
  for (const Attempt& attempt : attempts_) {
    const DeclaredStep* step = attempt.pattern->step;
    if (attempt.next < attempt.pattern->lines.size() && !llvm::is_contained(steps, step)) steps.push_back(step);
  }
  return steps;
}

std::vector<plan::Call> candidatesFor(const Entries& entries, const std::vector<Pattern>& patterns) {
  if (entries.empty()) return {};
  Recogniser recogniser(patterns);
  recogniser.beginAttempts();
  for (const EntryPtr& entry : entries) recogniser.advance(*entry);
  return recogniser.completed()[0];
}

}  // namespace uit::fold
