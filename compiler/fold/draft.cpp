#include "compiler/fold/draft.h"

#include <llvm/ADT/STLExtras.h>
#include <uit/failure.h>

#include "common/model/invariant.h"
#include "compiler/plan/kept_raw.h"
#include "compiler/plan/recording_rules.h"
#include "compiler/source/unicode.h"

namespace uit::fold {
namespace {

constexpr std::size_t mostUndos = 500;

[[noreturn]] void refuseEdit(const std::string& why) { throw Failure(Reason::BadInput, why); }

EntryPtr shared(Entry entry) { return std::make_shared<const Entry>(std::move(entry)); }

EntryPtr keptRaw(const EntryPtr& entry) {
  Entry kept = *entry;
  kept.keptRaw = entry->statement.kind == plan::Statement::Act && entry->statement.call.step->vocabulary->standard;
  return shared(std::move(kept));
}

plan::ExprPtr wordingOf(const std::string& text) {
  if (text.empty() || text.find_first_of("\r\n") != std::string::npos || countCodePoints(text) > plan::sayLimit)
    refuseEdit("a wording is one line of 1 to 200 characters");
  return plan::constant(text, {plan::Type::Text});
}

}  // namespace

Draft::Draft(check::LibraryPtr library, std::vector<Pattern> patterns)
    : library_(std::move(library)), patterns_(std::move(patterns)) {}

plan::Statement Draft::statementFor(const Row& row) const {
  if (row.folded) return statementOf(*row.folded);
  plan::Statement statement = firstEntryOf(row).statement;
  if (firstEntryOf(row).keptRaw && !hasOwnWording(statement)) plan::keepRaw(statement);
  return statement;
}

Entries Draft::partsOf(const Row& row) const {
  if (!row.folded) return firstEntryOf(row).parts;
  return llvm::ArrayRef<EntryPtr>(entries_).slice(row.first, row.count).vec();
}

llvm::ArrayRef<Row> Draft::rowsIn(Span span) const {
  if (span.from < 1 || span.from > span.to || span.to > rows().size())
    refuseEdit(fmt::format("there are no steps {} to {}: the recording has {}", span.from, span.to, rows().size()));
  return llvm::ArrayRef<Row>(rows()).slice(span.from - 1, span.to - span.from + 1);
}

Entries Draft::entriesIn(Span span) const {
  const llvm::ArrayRef<Row> rows = rowsIn(span);
  return llvm::ArrayRef<EntryPtr>(entries_)
      .slice(rows.front().first, rows.back().first + rows.back().count - rows.front().first)
      .vec();
}

Entries Draft::rawStepsIn(Span span) const {
  Entries raw;
  for (const EntryPtr& entry : entriesIn(span))
    llvm::append_range(raw, entry->parts.empty() ? Entries{entry} : entry->parts);
  return raw;
}

std::vector<plan::Call> Draft::candidates(Span span) const { return candidatesFor(rawStepsIn(span), patterns_); }

std::size_t Draft::playedEntries() const {
  if (ahead_.empty()) return entries_.size();
  return llvm::find_if(entries_, [&](const EntryPtr& entry) { return ahead_.contains(entry); }) - entries_.begin();
}

void Draft::standBefore(std::optional<std::size_t> row) {
  if (!row && ahead_.empty()) return;
  const Entries ahead = row ? entriesIn({*row, rows().size()}) : Entries();
  ahead_ = {ahead.begin(), ahead.end()};
  recognised_.clear();
  recogniser_ = Recogniser(patterns_);
  show(entries_);
}

void Draft::show(Entries entries) {
  entries_ = std::move(entries);
  if (!ahead_.empty() || std::ranges::mismatch(recognised_, entries_).in1 != recognised_.end()) {
    recogniser_ = Recogniser(patterns_);
    recognised_.clear();
  }
  const auto readUpTo = [&](std::size_t count) {
    while (recognised_.size() < count) recogniser_.add(*recognised_.emplace_back(entries_[recognised_.size()]));
  };
  readUpTo(playedEntries());
  playedRows_ = rows().size();
  hints_ = recogniser_.hints();
  if (recognised_.size() < entries_.size()) recogniser_.endRun();
  readUpTo(entries_.size());
  UIT_INVARIANT(rows().empty() || rows().back().first + rows().back().count == entries_.size(),
                "the rows cover all entries");
  ++version_;
}

void Draft::commit(Entries entries) {
  past_.push_back(entries_);
  while (past_.size() > mostUndos) past_.pop_front();
  future_.clear();
  show(std::move(entries));
}

void Draft::replace(Span span, const Entries& entries) {
  const auto first = entries_.begin() + static_cast<std::ptrdiff_t>(rowsIn(span).front().first);
  if (ahead_.contains(*first)) ahead_.insert(entries.begin(), entries.end());
  Entries all(entries_.begin(), first);
  llvm::append_range(all, entries);
  all.insert(all.end(), first + std::ssize(entriesIn(span)), entries_.end());
  commit(std::move(all));
}

void Draft::add(std::optional<Entry> entry, const std::vector<Int>& replaced) {
  const auto isReplaced = [&](const EntryPtr& each) { return llvm::is_contained(replaced, each->serial); };
  std::size_t place = playedEntries();
  if (place > 0 && isReplaced(entries_[place - 1])) {
    for (; place > 0 && isReplaced(entries_[place - 1]); --place) {
      runEnded_ = runEnded_ || entries_[place - 1]->startsRun;
      entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(place - 1));
    }
    // Undo takes back the whole of what was typed, not a key.
    while (!past_.empty() && (llvm::any_of(llvm::reverse(past_.back()), isReplaced) || past_.back() == entries_))
      past_.pop_back();
  }
  if (!entry) return show(entries_);
  if (entries_.size() >= plan::recordingStepLimit) refuseEdit("this recording is at the limit of 100,000 steps");
  entry->startsRun = std::exchange(runEnded_, false);
  Entries all = entries_;
  all.insert(all.begin() + static_cast<std::ptrdiff_t>(place), shared(std::move(*entry)));
  commit(all);
  if (!rows()[playedRows_ - 1].folded) return;
  foldedVersion_ = version_;
  // The fold is an edit of its own.
  all[place] = keptRaw(all[place]);
  past_.push_back(std::move(all));
}

void Draft::fold(Span span, const plan::Step* step) {
  std::vector<plan::Call> calls = candidates(span);
  if (step) llvm::erase_if(calls, [&](const plan::Call& call) { return call.step != step; });
  if (calls.empty())
    refuseEdit(fmt::format("steps {} to {} match {}", span.from, span.to,
                           step ? "no pattern of " + step->fullName() : "no step"));
  if (calls.size() > 1)
    refuseEdit(fmt::format("both {} and {} match: name one", calls[0].step->fullName(), calls[1].step->fullName()));
  const Entries raw = rawStepsIn(span);
  replace(span, {shared({.statement = statementOf(calls[0]), .author = raw[0]->author, .parts = raw})});
}

void Draft::unfold(Span span) {
  if (llvm::all_of(rowsIn(span), [&](const Row& row) { return partsOf(row).empty(); }))
    refuseEdit("there is nothing to unfold: only a step that was folded has raw steps");
  Entries entries;
  for (const Row& row : rowsIn(span)) {
    const Entries parts = partsOf(row);
    const bool isGroup = firstEntryOf(row).statement.kind == plan::Statement::Group;
    if (parts.empty()) entries.push_back(entries_[row.first]);
    for (const EntryPtr& part : parts) entries.push_back(isGroup ? part : keptRaw(part));
  }
  replace(span, entries);
}

void Draft::keepRaw(Span span) {
  Entries entries = rawStepsIn(span);
  for (EntryPtr& entry : entries) entry = keptRaw(entry);
  replace(span, entries);
}

void Draft::remove(Span span) { replace(span, {}); }

void Draft::reword(std::size_t row, const std::string& wording) {
  const Row& chosen = rowsIn({row, row})[0];
  Entry entry = firstEntryOf(chosen);
  if (chosen.folded) entry = {.statement = statementFor(chosen), .author = entry.author, .parts = partsOf(chosen)};
  entry.statement.wording = wordingOf(wording);
  entry.serial = 0;
  replace({row, row}, {shared(std::move(entry))});
}

void Draft::group(Span span, const std::string& title) {
  Entry group{.statement = {.kind = plan::Statement::Group, .text = title, .wording = wordingOf(title)},
              .parts = entriesIn(span)};
  std::vector<plan::Statement>& body = group.statement.body;
  for (const Row& row : rowsIn(span)) {
    body.push_back(statementFor(row));
    if (body.back().kind == plan::Statement::Group) refuseEdit("groups do not nest");
  }
  if (llvm::count_if(body, [](const plan::Statement& each) { return each.kind == plan::Statement::Act; }) < 2)
    refuseEdit("a group has two or more steps");
  group.author = group.parts[0]->author;
  replace(span, {shared(std::move(group))});
}

void Draft::clear() {
  if (!entries_.empty()) commit({});
}

void Draft::undo() {
  if (!canUndo()) refuseEdit("there is nothing to undo");
  future_.push_back(entries_);
  show(past_.back());
  past_.pop_back();
}

void Draft::redo() {
  if (!canRedo()) refuseEdit("there is nothing to redo");
  past_.push_back(entries_);
  show(future_.back());
  future_.pop_back();
  endRun();
}

plan::Script Draft::script(const std::string& title) const {
  struct Owner {
    check::LibraryPtr library;
    plan::Vocabulary own;
  };
  const auto owner = std::make_shared<Owner>(Owner{library_, {}});
  plan::Script script{.own = &owner->own, .owner = owner};
  plan::Body& body = script.tests.emplace_back(plan::Test{.title = title}).body;
  std::vector<const plan::Vocabulary*>& uses = owner->own.uses;
  const auto use = [&](const plan::Statement& statement) {
    const plan::Vocabulary* vocabulary = statement.call.step ? statement.call.step->vocabulary : nullptr;
    if (vocabulary && !vocabulary->standard && !llvm::is_contained(uses, vocabulary)) uses.push_back(vocabulary);
  };
  for (const Row& row : rows()) {
    use(body.statements.emplace_back(statementFor(row)));
    llvm::for_each(body.statements.back().body, use);
  }
  for (const plan::Vocabulary* vocabulary : library_->vocabularies()) {
    for (const plan::Step* step : vocabulary->steps) {
      const auto isRival = [&](const plan::Step* other) { return other->provides == step->provides; };
      if (!step->provides.empty() && llvm::none_of(script.providers, isRival)) script.providers.push_back(step);
    }
  }
  return script;
}

}  // namespace uit::fold
