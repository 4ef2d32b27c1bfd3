#include "compiler/fold/fold.h"

#include <llvm/ADT/STLExtras.h>

#include "common/model/invariant.h"
#include "compiler/emit/recording.h"
#include "compiler/emit/script.h"
#include "compiler/fold/same_effect.h"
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

// All that an entry can be taken for.
class Recogniser::Readings {
 public:
  explicit Readings(const Entry& entry) : literal_(entry.readings), isFromFile_(entry.readings.empty()) {
    if (std::optional<Action> own = actionOf(entry.statement.call)) literal_.insert(literal_.begin(), std::move(*own));
    all_ = literal_;
    for (const Action& reading : literal_) llvm::append_range(all_, synonymsOf(reading, isFromFile_));
  }

  // The attempt after this line, if the entry matches it.
  std::optional<Attempt> take(const Attempt& attempt, std::size_t line) const {
    const Action& wanted = attempt.pattern->lines[line].action;
    for (std::size_t index = 0; index < all_.size(); ++index) {
      if (auto taken = takeAs(attempt, line, wanted, index, false)) return taken;
    }
    if (literal_.empty()) return std::nullopt;
    const std::vector<Action> loosenings = loosenedLines(*attempt.pattern, line, literal_.front(), isFromFile_);
    for (std::size_t index = 0; index < all_.size(); ++index) {
      for (const Action& loosened : loosenings) {
        if (auto taken = takeAs(attempt, line, loosened, index, true)) return taken;
      }
    }
    return std::nullopt;
  }

  // Whether the line is done already, as the entry shows.
  bool passOver(Attempt& attempt, std::size_t line) const {
    const Pattern& pattern = *attempt.pattern;
    if (pattern.lines[line].optional) return true;
    attempt.isLoose = true;
    return llvm::any_of(literal_, [&](const Action& reading) {
      return opensTabOf(pattern.lines[line].action, reading, *pattern.step, attempt.bindings);
    });
  }

  bool comesBetweenLines(const Attempt& attempt) const {
    return !literal_.empty() && onlyMovesFocus(literal_.front(), *attempt.pattern, attempt.next);
  }

 private:
  std::optional<Attempt> takeAs(const Attempt& attempt, std::size_t line, const Action& wanted, std::size_t index,
                                bool isLoosened) const {
    const Action& reading = all_[index];
    if (reading.step != wanted.step) return std::nullopt;
    const bool isSynonym = index >= literal_.size();
    Attempt taken = attempt;
    taken.next = line + 1;
    taken.isLoose = attempt.isLoose || isLoosened || isSynonym;
    taken.isBetweenLines = false;
    taken.synonyms += isSynonym ? 1 : 0;
    return matches(wanted, reading, *attempt.pattern->step, taken.bindings) ? std::optional(taken) : std::nullopt;
  }

  std::vector<Action> literal_;
  // The literal readings, and then their synonyms.
  std::vector<Action> all_;
  bool isFromFile_;
};

void Recogniser::beginAttempts() {
  for (const Pattern& pattern : *patterns_)
    attempts_.push_back({&pattern, 0, count_, Bindings(pattern.step->parameters.size()), pattern.isRespelling});
}

void Recogniser::advance(const Entry& entry) {
  const Readings readings(entry);
  std::vector<Attempt> advanced;
  std::set<std::tuple<const Pattern*, std::size_t, std::size_t, bool, bool>> places;
  const auto keep = [&](Attempt attempt) {
    if (places.emplace(attempt.pattern, attempt.next, attempt.first, attempt.isLoose, attempt.isBetweenLines).second)
      advanced.push_back(std::move(attempt));
  };
  for (Attempt& attempt : attempts_) {
    if (readings.comesBetweenLines(attempt))
      keep({attempt.pattern, attempt.next, attempt.first, attempt.bindings, true, true, attempt.synonyms});
    for (std::size_t line = attempt.next; line < attempt.pattern->lines.size(); ++line) {
      if (std::optional<Attempt> taken = readings.take(attempt, line)) keep(std::move(*taken));
      if (!readings.passOver(attempt, line)) break;
    }
  }
  attempts_ = std::move(advanced);
  ++count_;
}

// The calls whose patterns are complete, by their first entry, so that the longest run comes first.
std::map<std::size_t, std::vector<plan::Call>> Recogniser::completed() const {
  std::map<std::tuple<std::size_t, bool, int>, std::vector<plan::Call>> ranked;
  for (const Attempt& attempt : attempts_) {
    const auto rest = llvm::ArrayRef<Pattern::Line>(attempt.pattern->lines).drop_front(attempt.next);
    if (attempt.isBetweenLines || !llvm::all_of(rest, [](const Pattern::Line& line) { return line.optional; }))
      continue;
    const std::optional<plan::Call> call = callOf({attempt.pattern->step, attempt.bindings});
    if (!call) continue;
    std::vector<plan::Call>& calls = ranked[{attempt.first, attempt.isLoose, attempt.synonyms}];
    if (llvm::none_of(calls, [&](const plan::Call& other) { return other.step == call->step; })) calls.push_back(*call);
  }
  std::map<std::size_t, std::vector<plan::Call>> closest;
  for (auto& [rank, calls] : ranked) closest.try_emplace(std::get<0>(rank), std::move(calls));
  return closest;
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
