// A recording in the making: its steps, the rows that they fold into, and the edits that can be undone.
#pragma once

#include <set>

#include "compiler/check/library.h"
#include "compiler/fold/fold.h"

namespace uit::fold {

// Some rows of a draft. They count from 1, and both ends are included.
struct Span {
  std::size_t from;
  std::size_t to;
};

// An edit that cannot be made throws a BAD_INPUT Failure and changes nothing.
class Draft {
 public:
  Draft(check::LibraryPtr library, std::vector<Pattern> patterns);
  Draft(const Draft&) = delete;

  const std::vector<Pattern>& patterns() const { return patterns_; }
  const std::vector<Row>& rows() const { return recogniser_.rows(); }
  const std::vector<const DeclaredStep*>& hints() const { return hints_; }
  // How many rows the app has been through. New steps go after these.
  std::size_t playedRows() const { return playedRows_; }
  // Whether the last edit was a step that folded, so undo() would take back just the fold.
  bool hasJustFolded() const { return foldedVersion_ == version_; }
  // A number that changes with each edit.
  std::size_t version() const { return version_; }
  const Entry& firstEntryOf(const Row& row) const { return *entries_[row.first]; }
  // The row's statement, as it is saved.
  plan::Statement statementFor(const Row& row) const;
  // The steps that the row was made of. None for a raw step, or one that was called by name.
  Entries partsOf(const Row& row) const;
  std::vector<plan::Call> candidates(Span span) const;

  // The entry replaces the last entries that have these serial numbers, as when a key lengthens a `Type`.
  // With no entry, those are just taken back.
  void add(std::optional<Entry> entry, const std::vector<Int>& replaced = {});
  // The app has not been through this row and those after it. With nothing, it has been through all.
  void standBefore(std::optional<std::size_t> row);
  void endRun() { runEnded_ = true; }
  // Folds the rows into this step or, if it is null, into the only step that fits.
  void fold(Span span, const plan::Step* step = nullptr);
  void unfold(Span span);
  void keepRaw(Span span);
  void remove(Span span);
  void reword(std::size_t row, const std::string& wording);
  void group(Span span, const std::string& title);
  void clear();
  void undo();
  void redo();
  bool canUndo() const { return !past_.empty(); }
  bool canRedo() const { return !future_.empty(); }

  // A script of one test.
  plan::Script script(const std::string& title) const;

 private:
  llvm::ArrayRef<Row> rowsIn(Span span) const;
  Entries entriesIn(Span span) const;
  Entries rawStepsIn(Span span) const;
  void replace(Span span, const Entries& entries);
  std::size_t playedEntries() const;
  void commit(Entries entries);
  void show(Entries entries);

  check::LibraryPtr library_;
  std::vector<Pattern> patterns_;
  Entries entries_;
  Recogniser recogniser_{patterns_};
  // The entries that the recogniser has read.
  Entries recognised_;
  // The entries that a failed replay did not get through, and what edits have made of them.
  std::set<EntryPtr> ahead_;
  std::size_t playedRows_ = 0;
  std::vector<const DeclaredStep*> hints_;
  std::deque<Entries> past_;
  std::vector<Entries> future_;
  std::size_t version_ = 0;
  std::optional<std::size_t> foldedVersion_;
  bool runEnded_ = false;
};

}  // namespace uit::fold
