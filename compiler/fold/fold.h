// Folding: from a list of steps and the patterns to rows, in which runs of raw steps have become domain steps. It reads
// each step once, so the rows after n steps are what a person saw while recording them.
#pragma once

#include "compiler/fold/patterns.h"

namespace uit::fold {

enum class Author { Person, Agent };

struct Entry;
using EntryPtr = std::shared_ptr<const Entry>;
using Entries = std::vector<EntryPtr>;

// A step, a check or a group, as it was recorded.
struct Entry {
  plan::Statement statement;
  Author author = Author::Person;
  bool keptRaw = false;
  // Whether no fold may join this entry to those before it, as after a replay.
  bool startsRun = false;
  // Other true accounts of the same input, which say more than the statement: every container, every cell of the row.
  std::vector<Action> readings;
  // The entries that this one was made of, if it was folded, reworded or grouped by hand.
  Entries parts;
  // The recorder's own number for the entry.
  Int serial = 0;
};

struct Row {
  // The row's entries, by index.
  std::size_t first = 0;
  std::size_t count = 1;
  // The domain step that the entries have become.
  std::optional<plan::Call> folded;
  // Why steps that end here did not fold.
  std::string note;
};

// Follows every pattern through the entries as they come, and folds the longest run that completes one.
class Recogniser {
 public:
  explicit Recogniser(const std::vector<Pattern>& patterns) : patterns_(&patterns) {}

  void add(const Entry& entry);
  // No fold joins the next entry to those before it.
  void endRun() { attempts_.clear(); }
  const std::vector<Row>& rows() const { return rows_; }
  // The steps that the last entries are the beginning of.
  std::vector<const DeclaredStep*> hints() const;

 private:
  friend std::vector<plan::Call> candidatesFor(const Entries& entries, const std::vector<Pattern>& patterns);

  // A pattern that the entries from `first` on have matched so far.
  struct Attempt {
    const Pattern* pattern;
    std::size_t next;
    std::size_t first;
    Bindings bindings;
    // Some entry only had the same effect as its line. A step that is matched to the letter comes first.
    bool isLoose = false;
    // The last entry only moved the focus, so the pattern cannot end with it.
    bool isBetweenLines = false;
    // So many entries had to be read as another act. Of two loose matches, the one with fewer comes first.
    int synonyms = 0;
  };
  class Readings;

  void beginAttempts();
  void advance(const Entry& entry);
  std::map<std::size_t, std::vector<plan::Call>> completed() const;
  void foldFrom(std::size_t first, const plan::Call& call);

  const std::vector<Pattern>* patterns_;
  std::vector<Attempt> attempts_;
  std::vector<Row> rows_;
  std::size_t count_ = 0;
  Author author_ = Author::Person;
};

// Each step, act or check, that just these entries could be. It is for somebody who asks, so it has the steps of a tie,
// those with `suggest only`, and those that an entry kept raw would stop.
std::vector<plan::Call> candidatesFor(const Entries& entries, const std::vector<Pattern>& patterns);

// Whether the statement's wording says something else than its sentence does.
bool hasOwnWording(const plan::Statement& statement);
plan::Statement statementOf(const plan::Call& call);

}  // namespace uit::fold
