// An editor of several lines is recorded by what is done in it: where the cursor went, and which keys came. Only while
// all of its text is what the person has just typed does Inputs record it, by that text.
#pragma once

#include "runtime/probe/core/text_cursor.h"
#include "runtime/probe/recorder/inputs.h"

namespace uit::probe::recorder {

bool hasSeveralLines(const Element& input);

struct Keystroke {
  enum Kind { Types, BreaksLine, Erases, Pastes, Edits, MovesCursor, Command } kind = Command;
  // As `Press` names it.
  QString name;
  QString text;
};

class Edits {
 public:
  Edits(Journal& journal, Inputs& inputs) : journal_(journal), inputs_(inputs) {}

  // The key is about to reach the editor.
  void key(Finder& finder, const ElementPtr& editor, const Keystroke& key);
  void noteClick(Finder& finder, const ElementPtr& editor);
  // A button or a menu is about to be used, which may work at the cursor.
  void prepareForCommand();
  // The app has had the key. Comes before Inputs::settle(), which it may forestall.
  void settle();
  void forget();

 private:
  struct Contents {
    QString text;
    TextCursor cursor;
  };
  struct Pending {
    Keystroke key;
    Contents before;
    bool isWritten = false;
  };

  void enter(Finder& finder, const ElementPtr& editor);
  Contents contents() const;
  bool isRecordedByText() const;
  void writeCursor(const Contents& contents);
  void writeKey(const Keystroke& key, const Contents& before);

  Journal& journal_;
  Inputs& inputs_;
  NamedElement editor_;
  std::optional<Pending> pending_;
  // The cursor may not be where a replay of the steps so far would leave it.
  bool cursorHasMoved_ = false;
  // The text of the last `Type`, and how many of its last characters the editor took as they were.
  QString typed_;
  qsizetype erasable_ = 0;
};

}  // namespace uit::probe::recorder
