#include "runtime/probe/recorder/edits.h"

namespace uit::probe::recorder {
namespace {

QString withSelectionReplaced(QString text, TextCursor cursor, const QString& replacement) {
  return text.replace(std::min(cursor.anchor, cursor.position), std::abs(cursor.position - cursor.anchor), replacement);
}

Readings placingReadings(bool extends, TextPlace place, const NamedElement& editor) {
  if (!place.column) return readingsOf(extends ? "extendSelectionToEnd" : "putCursorAtEnd", {Int{place.line}}, editor);
  return readingsOf(extends ? "extendSelection" : "putCursor", {Int{place.line}, Int{*place.column}}, editor);
}

}  // namespace

bool hasSeveralLines(const Element& input) {
  QObject* editor = input.object();
  return input.role == Role::Field && !input.isIn(State::Readonly) &&
         (editor->inherits("QTextEdit") || editor->inherits("QPlainTextEdit") || editor->inherits("QQuickTextEdit"));
}

Edits::Contents Edits::contents() const {
  return {valueOf(*editor_.element), cursorOf(editor_.element->object()).value_or(TextCursor())};
}

void Edits::enter(Finder& finder, const ElementPtr& editor) {
  const bool isSame = editor_.element && editor_.element->exists() && editor_.element->identity() == editor->identity();
  if (!isSame) cursorHasMoved_ = false;
  // Its target may have changed, as a tab's title does with the first edit.
  if (!isSame || !journal_.last({"type"})) editor_ = nameElement(finder, editor);
}

void Edits::forget() {
  editor_ = {};
  pending_.reset();
}

void Edits::noteClick(Finder& finder, const ElementPtr& editor) {
  enter(finder, editor);
  cursorHasMoved_ = true;
}

bool Edits::isRecordedByText() const {
  const Element& editor = *editor_.element;
  return journal_.countLast({"click", "doubleClick", "typeInto", "clear"}, editor) >
         journal_.countLast({"click", "doubleClick"}, editor);
}

void Edits::key(Finder& finder, const ElementPtr& editor, const Keystroke& key) {
  enter(finder, editor);
  const Contents before = contents();
  pending_ = {key, before};
  if (key.kind == Keystroke::MovesCursor) return;
  const bool replacesAll =
      key.kind != Keystroke::Edits && withSelectionReplaced(before.text, before.cursor, {}).isEmpty();
  // Typing pasted lines one by one would let the editor indent them.
  const bool pastesLines = key.kind == Keystroke::Pastes && key.text.contains(u'\n');
  if (key.kind != Keystroke::Command && !pastesLines && (replacesAll || isRecordedByText())) {
    if (replacesAll) cursorHasMoved_ = false;
    return inputs_.watch(finder, editor);
  }
  inputs_.forget();
  writeKey(key, before);
  pending_->isWritten = true;
}

void Edits::settle() {
  const std::optional<Pending> pending = std::exchange(pending_, std::nullopt);
  if (!pending || !editor_.element->exists()) return;
  const auto& [key, before, isWritten] = *pending;
  const QString after = valueOf(*editor_.element);
  const bool inserts = key.kind == Keystroke::Types || key.kind == Keystroke::BreaksLine;
  const bool isPlain = after == (inserts ? withSelectionReplaced(before.text, before.cursor, key.text) : before.text);
  if (key.kind == Keystroke::MovesCursor && isPlain) cursorHasMoved_ = true;
  // The editor has done more than the key says, as when it indents a line or closes a bracket.
  if (!isWritten && !isPlain && (inserts || key.kind == Keystroke::MovesCursor)) {
    inputs_.forget();
    if (!isRecordedByText() && before.cursor.anchor != before.cursor.position) cursorHasMoved_ = true;
    writeKey(key, before);
  }
  const bool onlyAdds = isPlain && before.cursor.anchor == before.cursor.position;
  if (key.kind == Keystroke::Types) erasable_ = onlyAdds && key.text.size() == 1 ? erasable_ + 1 : 0;
}

void Edits::prepareForCommand() {
  if (!editor_.element || !editor_.element->exists() || !editor_.element->isIn(State::Focused)) return;
  const Contents now = contents();
  if (now.cursor.anchor != now.cursor.position || !isRecordedByText()) writeCursor(now);
}

void Edits::writeCursor(const Contents& contents) {
  if (!std::exchange(cursorHasMoved_, false)) return;
  const auto [anchor, position] = contents.cursor;
  const std::size_t clicks = journal_.countLast({"click", "doubleClick"}, *editor_.element);
  if (isRecordedByText() && anchor == contents.text.size() && position == anchor) return journal_.write({}, {}, clicks);
  journal_.write(placingReadings(false, placeAt(contents.text, anchor), editor_), editor_, clicks);
  if (position != anchor) journal_.write(placingReadings(true, placeAt(contents.text, position), editor_), editor_);
}

void Edits::writeKey(const Keystroke& key, const Contents& before) {
  writeCursor(before);
  const bool isTyping = journal_.countLast({"type"}, *editor_.element) > 0;
  if (!isTyping) erasable_ = 0;
  if (key.kind == Keystroke::Types) {
    typed_ = (isTyping ? typed_ : QString()) + key.text;
  } else if (key.kind == Keystroke::Erases && erasable_ > 0) {
    --erasable_;
    typed_.chop(1);
  } else {
    if (key.kind == Keystroke::Pastes) journal_.write({Value(List{"putOnClipboard", key.text.toStdString()})});
    return journal_.write({Value(List{"press", key.name.toStdString()})});
  }
  journal_.write(typed_.isEmpty() ? Readings() : Readings{Value(List{"type", typed_.toStdString()})}, editor_,
                 isTyping ? 1 : 0);
}

}  // namespace uit::probe::recorder
