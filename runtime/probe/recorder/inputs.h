// Fields, spinboxes, combos and sliders are recorded by the value that they end up with, however it got there.
#pragma once

#include <QList>

#include "runtime/probe/recorder/journal.h"

namespace uit::probe::recorder {

class Inputs {
 public:
  explicit Inputs(Journal& journal) : journal_(journal) {}

  // An event that may change this input is about to reach it.
  void watch(Finder& finder, const ElementPtr& input);
  void touch() { touched_ = input_ != nullptr; }
  // The app has had that event: writes what it changed. What the app changes by itself is no step.
  void settle();
  void forget();

  // A combo's list, or a date editor's calendar.
  bool popupIsOpen() const;
  // Turns what was typed into a cell into an `Enter`. False if the last step was no such typing.
  bool commitCell();
  // A click beside a cell's editor commits it, too.
  void leaveCellAt(QPoint click);
  // The editor has just opened with its text changed.
  void writeValue();
  // A shortcut may format what is typed next, which replacing the whole text would undo.
  void keepTextSoFar() { kept_ = input_ && input_->exists() && !isSecret() ? shown() : QString(); }
  // Enter was recorded as a key. In an editor of several lines it proves to be part of the text.
  void expectLineBreak() { mayBreakLine_ = true; }

 private:
  bool isSecret() const;
  QString shown() const;
  Value typedText() const;

  Journal& journal_;
  ElementPtr input_;
  NamedElement named_;
  QString name_;
  QString value_;
  QString kept_;
  // One stays secret when a button shows its text.
  QList<QPointer<QObject>> passwords_;
  bool touched_ = false;
  bool mayBreakLine_ = false;
};

// The environment variable that holds the secret of an input with this name.
Text variableOfSecret(const QString& name);
// In a reading, a list with the name of an environment variable stands for text that is secret.
Value secretNamed(const QString& name);
QString nameOfInput(Finder& finder, const Element& input);

}  // namespace uit::probe::recorder
