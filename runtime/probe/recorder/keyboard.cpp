// Keys. Those that edit an input are no steps themselves: the text that they leave is.
#include <QClipboard>
#include <QGuiApplication>
#include <QKeySequence>
#include <algorithm>

#include "runtime/probe/core/windows.h"
#include "runtime/probe/recorder/commands.h"
#include "runtime/probe/recorder/key_kinds.h"
#include "runtime/probe/recorder/recorder.h"

namespace uit::probe::recorder {
namespace {

bool typesText(const QKeyEvent& event) {
  return !event.text().isEmpty() && QChar::isPrint(event.text().toUcs4().front()) &&
         !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
}

bool editsText(const QKeyEvent& event) {
  using Keys = QKeySequence;
  const auto isShortcut = [&](Keys::StandardKey standard) { return event.matches(standard); };
  const std::array keys{Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Left, Qt::Key_Right, Qt::Key_Home, Qt::Key_End};
  return typesText(event) ||
         (std::ranges::count(keys, event.key()) > 0 && !event.modifiers().testFlag(Qt::AltModifier)) ||
         std::ranges::any_of(std::array{Keys::SelectAll, Keys::Cut, Keys::Paste, Keys::Undo, Keys::Redo}, isShortcut);
}

// Shift, Caps Lock, a dead key and the like.
bool onlyPrepares(const QKeyEvent& event) {
  const int key = event.key();
  return (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || isComposingKey(event) || key == Qt::Key_Super_L ||
         key == Qt::Key_Super_R || ((key == 0 || key == Qt::Key_unknown) && !typesText(event));
}

QString nameOfKeys(const QKeyEvent& event) {
  Qt::KeyboardModifiers held =
      event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier | Qt::ShiftModifier);
  // Shift is already in a symbol such as "!".
  if (typesText(event) && !event.text()[0].isLetter() && event.key() != Qt::Key_Space) held = {};
  return prefixOfModifiers(held) + nameOfKey(event);
}

Keystroke keystrokeOf(const QKeyEvent& event) {
  const QString name = nameOfKeys(event);
  if (typesText(event)) return {Keystroke::Types, name, event.text()};
  if (event.matches(QKeySequence::Paste)) return {Keystroke::Pastes, name, QGuiApplication::clipboard()->text()};
  if (name == u"Backspace") return {Keystroke::Erases, name, {}};
  // A list of completions takes these keys for itself.
  if (windows().topPopup()) return {Keystroke::Command, name, {}};
  if (name == u"Enter") return {Keystroke::BreaksLine, name, "\n"};
  const bool isArrow = isNavigationKey(event);
  const bool isVertical = event.key() == Qt::Key_Up || event.key() >= Qt::Key_Down;
  const bool isCommand = event.modifiers() & (isVertical ? Qt::AltModifier | Qt::ControlModifier : Qt::AltModifier);
  if ((isArrow && !isCommand) || event.matches(QKeySequence::SelectAll)) return {Keystroke::MovesCursor, name, {}};
  return {editsText(event) && !isArrow ? Keystroke::Edits : Keystroke::Command, name, {}};
}

}  // namespace

QString nameOfKey(const QKeyEvent& event) {
  static const QHash<int, QString> names{
      {Qt::Key_Return, "Enter"}, {Qt::Key_Escape, "Escape"}, {Qt::Key_Backtab, "Tab"}, {Qt::Key_Plus, "Plus"},
      {Qt::Key_Comma, "Comma"},  {Qt::Key_Delete, "Delete"}, {Qt::Key_Shift, "Shift"}, {Qt::Key_Control, "Ctrl"},
      {Qt::Key_Alt, "Alt"},      {Qt::Key_Meta, "Meta"}};
  if (event.key() == 0 || event.key() == Qt::Key_unknown) return event.text();
  return names.value(event.key(), QKeySequence(event.key()).toString());
}

void Recorder::writeKeys(Finder& finder, const QKeyEvent& event) {
  journal_.write(Readings{Value(List{"press", nameOfKeys(event).toStdString()})} + clickReadingsOfKey(finder, event));
}

void Recorder::noteCursorKey(const QKeyEvent& event) {
  const bool selectsAll = event.matches(QKeySequence::SelectAll);
  if (!selectsAll && !isNavigationKey(event)) return cursorKeys_.clear();
  cursorKeys_.append(nameOfKeys(event));
  selectsText_ = selectsAll || event.modifiers().testFlag(Qt::ShiftModifier);
}

void Recorder::writeCursorKeys() {
  for (const QString& keys : std::exchange(cursorKeys_, {})) journal_.write({Value(List{"press", keys.toStdString()})});
}

void Recorder::key(QWindow* window, const QKeyEvent& event) {
  if (onlyPrepares(event)) return;
  if (inputs_.popupIsOpen()) return inputs_.touch();
  Finder finder(Finder::Terse);
  for (const ElementPtr& root : finder.screen.roots()) {
    if (root->window() == window && leavesToFileDialog(*root)) return;
  }
  if (menuIsOpen(finder)) {
    if (!keyInMenu(finder, event)) writeKeys(finder, event);
    return;
  }
  if (const ElementPtr input = focusedInput(finder)) return keyInInput(finder, input, event);
  inputs_.forget();
  if (typeIntoCustomEditor(event)) return;
  writeKeys(finder, event);
  const bool inView = std::ranges::any_of(
      finder.screen.all(), [](const ElementPtr& each) { return isView(*each) && each->isIn(State::Focused); });
  if (inView)
    opening_ = typesText(event) ? Opening::WithTheKey : event.key() == Qt::Key_F2 ? Opening::WithItsText : Opening::No;
}

void Recorder::keyInInput(Finder& finder, const ElementPtr& input, const QKeyEvent& event) {
  if (hasSeveralLines(*input) && editedBy(finder, input) == input) return edits_.key(finder, input, keystrokeOf(event));
  const bool isField = input->role == Role::Field || input->role == Role::Password;
  const bool steps = !isField && isNavigationKey(event);
  if ((editsText(event) || steps) && !(isField && input->isIn(State::Readonly))) {
    if (isField) noteCursorKey(event);
    return inputs_.watch(finder, input);
  }
  if (isField && event.modifiers().testFlag(Qt::ControlModifier)) {
    writeCursorKeys();
    inputs_.keepTextSoFar();
  }
  cursorKeys_.clear();
  const bool isEnter = isEnterKey(event);
  if ((isEnter || event.key() == Qt::Key_Tab) && inputs_.commitCell()) return;
  // Whatever it does, a key that could be part of a password is not written.
  if (input->role == Role::Password && typesText(event)) return;
  if (isEnter && isField) {
    inputs_.watch(finder, input);
    inputs_.expectLineBreak();
  }
  writeKeys(finder, event);
}

// An editor that the app draws itself has no text to read, so its keys are collected.
bool Recorder::typeIntoCustomEditor(const QKeyEvent& event) {
  QObject* focus = QGuiApplication::focusObject();
  if (!focus || focus->inherits("QAbstractItemView") || !typesText(event)) return false;
  QInputMethodQueryEvent query(Qt::ImEnabled | Qt::ImHints);
  QCoreApplication::sendEvent(focus, &query);
  const bool isSecret = (query.value(Qt::ImHints).toInt() & Qt::ImhHiddenText) != 0;
  if (!isSecret && !query.value(Qt::ImEnabled).toBool()) return false;
  const bool continues = journal_.last({"type"}) != nullptr;
  typed_ = isSecret ? QString() : (continues ? typed_ : QString()) + event.text();
  journal_.write({Value(List{"type", isSecret ? secretNamed({}) : Value(typed_.toStdString())})}, {},
                 continues ? 1 : 0);
  return true;
}

void Recorder::noticeOpenedEditor() {
  const Opening opening = std::exchange(opening_, Opening::No);
  if (opening == Opening::No) return;
  Finder finder(Finder::Terse);
  const ElementPtr input = focusedInput(finder);
  if (!input || editedBy(finder, input) == input) return;
  journal_.write({}, {}, 1);
  inputs_.watch(finder, input);
  if (opening == Opening::WithTheKey) inputs_.writeValue();
}

}  // namespace uit::probe::recorder
