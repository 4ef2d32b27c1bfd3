// Acts of the keyboard. No failure here repeats the text that was to be typed: it may be a secret.
#include <QClipboard>
#include <QGuiApplication>
#include <QInputMethodQueryEvent>

#include "runtime/probe/core/input.h"
#include "runtime/probe/core/web_pages.h"
#include "runtime/probe/core/window_system.h"
#include "runtime/probe/core/windows.h"
#include "runtime/probe/platform/x11_keys.h"
#include "runtime/probe/verbs/key_readers.h"
#include "runtime/probe/verbs/verbs.h"

namespace uit::probe {
namespace {

constexpr Needs textArea{.aim = Aim::Text};

bool isCellLike(const Element& element) {
  return element.is(Role::Cell) || element.is(Role::Item) || element.is(Role::Row);
}

bool isChoiceOnly(const Element& editor) { return editor.is(Role::Combo) && editor.isIn(State::Readonly); }

bool recordsKeys(const Element& editor) {
  const auto* editing = editor.as<EditsText>();
  return editing && editing->recordsKeys();
}

// A click or a key may make the app ask a question, which the next keys would answer.
void expectKeysToReach(const Element& editor) {
  if (const auto reason = editor.exists() && editor.window() ? hindranceOf(editor) : std::nullopt)
    throwNotActionable(editor, *reason + ", which came up before the text was complete");
}

// Without an active window no element has the focus, and a popup passes keys on to its editor.
bool losesKeys(const Element& editor) {
  constexpr Roles inputs{Role::Field, Role::Password, Role::Spinbox, Role::Combo};
  if (!editor.exists() || !inputs.has(editor.role) || !editor.as<TakesFocus>() || windows().topPopup()) return false;
  const bool isActive = topLevelOf(QGuiApplication::focusWindow()) == topLevelOf(editor.window());
  return isActive && !hindranceOf(editor) && !editor.isIn(State::Focused);
}

Task<ElementPtr> openCellEditor(Request& request, ElementPtr cell) {
  if (!request.directly()) co_await input().click();
  // The app may have opened an editor of its own accord, even on a cell that the view would not edit.
  const auto* opener = cell->as<OpensEditor>();
  if (!editorOf(*cell) && !cell->isIn(State::Readonly)) {
    const EditGesture usual = opener ? opener->editGesture() : EditGesture::DoubleClick;
    const EditGesture gesture = request.directly() ? EditGesture::Method : usual;
    if (gesture == EditGesture::EditKey) co_await input().tap(Qt::Key_F2);
    if (gesture == EditGesture::DoubleClick) co_await input().click(Qt::LeftButton, 2);
    if (gesture == EditGesture::Method) co_await deliver(direct::openEditor, cell);
    co_await loop().settle();
  }
  const bool opened = co_await request.waitUntil([&] { return editorOf(*cell) != nullptr; });
  if (!opened) throwNotActionable(*cell, cell->isIn(State::Readonly) ? "is read-only" : "opens no editor");
  co_return editorOf(*cell);
}

Task<> replaceText(Request& request, ElementPtr editor, QString text) {
  const auto* editing = editor->as<EditsText>();
  if (request.directly() || (editing && !editing->takesTextByKeys()))
    co_return co_await deliver(direct::setText, editor, text);
  co_await deliver(direct::selectAll, editor);
  co_await readWebPages();
  if (text.isEmpty()) co_return co_await input().tap(Qt::Key_Delete);
  co_await typeInEditor(editor, text);
  // After Enter or Tab, a selection is the app's own doing.
  if (text.endsWith(u'\n') || text.endsWith(u'\t')) co_return;
  if (editor->exists() && editing && editing->hasCompletedInline()) co_await input().tap(Qt::Key_Delete);
}

// Gives the element that the target named.
Task<ElementPtr> fill(Request& request, QString text) {
  ElementPtr named;
  const Locate locate = [&](Finder& finder) { return named = finder.one(request.target()); };
  const ElementPtr editor = co_await reachEditor(request, locate);
  if (isChoiceOnly(*editor)) {
    const Target path = item({text.toStdString()});
    try {
      co_await selectInCombo(request, editor, path);
    } catch (const Failure& failure) {
      throw Failure(failure.reason, "the cell's editor is a combo, and does not offer that text");
    }
  } else {
    co_await replaceText(request, editor, text);
  }
  co_return named;
}

Task<> commitCell(ElementPtr cell) {
  // An editor that keeps Enter for itself commits when it loses the focus.
  if (isCellLike(*cell) && cell->exists() && editorOf(*cell)) co_await deliver(direct::commitEditor, cell);
}

// A multi-line editor takes Enter for a line break, perhaps with an indent, which was not asked for.
Task<> pressEnterInCell(ElementPtr cell) {
  const auto length = [&] {
    const ElementPtr editor = cell->exists() ? editorOf(*cell) : nullptr;
    return editor && valueOf(*editor).contains(u'\n') ? valueOf(*editor).size() : -1;
  };
  const ElementPtr editor = cell->exists() ? editorOf(*cell) : nullptr;
  const QString typed = editor ? valueOf(*editor) : QString();
  co_await input().tap(Qt::Key_Return);
  const bool brokeLine = editor && length() > typed.size() && editor->exists() && editor->isIn(State::Focused);
  for (qsizetype extra = brokeLine ? length() - typed.size() : 0; extra > 0 && length() > typed.size(); --extra)
    co_await input().tap(Qt::Key_Backspace);
}

Task<> typeInto(Request& request) { co_await fill(request, request.text("text")); }

Task<> enterInto(Request& request) {
  const ElementPtr element = co_await fill(request, request.text("text"));
  const ElementPtr editor = isCellLike(*element) && element->exists() ? editorOf(*element) : element;
  if (editor && !isChoiceOnly(*editor) && !recordsKeys(*editor)) {
    expectKeysToReach(*editor);
    if (isCellLike(*element)) {
      co_await pressEnterInCell(element);
    } else {
      co_await input().tap(Qt::Key_Return);
    }
  }
  co_await commitCell(element);
}

Task<> clear(Request& request) {
  const ElementPtr element = co_await fill(request, QString());
  if (isCellLike(*element)) co_await pressEnterInCell(element);
  co_await commitCell(element);
}

QObject* focusedEditor() {
  QWindow* window = windows().active();
  for (QObject* focused : {QGuiApplication::focusObject(), window ? window->focusObject() : nullptr}) {
    if (!focused) continue;
    QInputMethodQueryEvent query(Qt::ImEnabled);
    QCoreApplication::sendEvent(focused, &query);
    if (query.value(Qt::ImEnabled).toBool() || focused->property("readOnly") == false) return focused;
  }
  return nullptr;
}

void commitText(const QString& text) {
  QInputMethodEvent event;
  event.setCommitString(text);
  if (QObject* editor = focusedEditor()) QCoreApplication::sendEvent(editor, &event);
}

void sendPreedit(const QString& text) {
  QInputMethodEvent event(text, {{QInputMethodEvent::Cursor, static_cast<int>(text.size()), 1}});
  if (QObject* editor = focusedEditor()) QCoreApplication::sendEvent(editor, &event);
}

bool focusTakesInputMethod() {
  QInputMethodQueryEvent query(Qt::ImEnabled);
  if (QObject* editor = focusedEditor()) QCoreApplication::sendEvent(editor, &query);
  return query.value(Qt::ImEnabled).toBool();
}

Task<> compose(Request& request) {
  const ElementPtr editor = co_await reachEditor(request, locating(request.target()));
  if (!editor->isIn(State::Focused) || !focusTakesInputMethod()) throwNotActionable(*editor, "takes no input method");
  co_await deliver(direct::selectAll, editor);
  const QString text = request.text("text");
  if (text.isEmpty()) co_return co_await input().tap(Qt::Key_Delete);
  // A long text comes in longer stretches, as each event holds all of it so far.
  const qsizetype stretch = 1 + text.size() / 200;
  for (qsizetype length = stretch; length <= text.size(); length += stretch) {
    if (text[length - 1].isHighSurrogate()) continue;
    co_await deliver(sendPreedit, text.left(length));
    co_await loop().pause();
    expectKeysToReach(*editor);
  }
  co_await deliver(commitText, text);
}

Task<> type(Request& request) {
  const QString text = request.text("text");
  const auto hasEditor = [] { return focusedEditor() != nullptr; };
  bool ready = co_await request.waitUntil([&] { return hasEditor() || (!request.directly() && focusedKeyReader()); });
  if (ready && !hasEditor()) {
    request.begin();
    // Only its first key tells a terminal from a canvas that has the focus until an editor opens.
    const QString first = text.left(!text.isEmpty() && text.front().isHighSurrogate() ? 2 : 1);
    const KeyWatch watch(focusedKeyReader());
    co_await input().type(first);
    ready = co_await request.waitUntil([&] { return watch.hasReacted() || hasEditor(); });
    if (watch.hasReacted()) co_return co_await input().type(text.mid(first.size()));
  }
  if (!ready)
    throw Failure(Reason::NotActionable, "no editor has the focus", {"name one with `Type … into`, or use `Press`"});
  request.begin();
  if (request.directly()) co_return co_await deliver(commitText, text);
  co_await input().type(text);
}

Task<QList<Chord>> keysForWindow(Request& request) {
  expectStandardKeys();
  QList<Chord> chords = parseKeys(request.text("keys"));
  const bool ready = co_await request.waitUntil([] { return Input::keyWindow() && Input::keyWindow()->isExposed(); });
  if (!ready) throw Failure(Reason::NotActionable, "the app shows no window that takes keys");
  co_await windows().activate();
  request.begin();
  co_return chords;
}

Task<> press(Request& request) {
  const QList<Chord> chords = co_await keysForWindow(request);
  for (const Chord& chord : chords) {
    co_await input().hold(chord);
    co_await input().letGo(chord);
    co_await loop().settle();
    co_await windows().activate();
  }
}

Task<> holdKeys(Request& request) {
  const QList<Chord> chords = co_await keysForWindow(request);
  for (const Chord& chord : chords) co_await input().hold(chord);
}

Task<> releaseKeys(Request& request) {
  const QList<Chord> chords = parseKeys(request.text("keys"));
  request.begin();
  for (const Chord& chord : chords) co_await input().letGo(chord);
}

void setClipboard(const QString& text) { QGuiApplication::clipboard()->setText(text); }

Task<> putOnClipboard(Request& request) {
  request.begin();
  co_await deliver(setClipboard, request.text("text"));
  if (isOnWayland() && QGuiApplication::clipboard()->text() != request.text("text")) {
    throw Failure(Reason::CapabilityGap, "the Wayland compositor does not let the app fill the clipboard",
                  {"it lets only an app that has the real keyboard; run without --headed"});
  }
}

}  // namespace

Task<> typeInEditor(const ElementPtr& editor, const QString& text) {
  return input().type(text, [editor] { expectKeysToReach(*editor); });
}

Task<ElementPtr> reachEditor(Request& request, Locate locate) {
  const Locate editable = [&](Finder& finder) {
    ElementPtr element = locate(finder);
    if (!isCellLike(*element) && element->isIn(State::Readonly)) throwNotActionable(*element, "is read-only");
    return element;
  };
  ElementPtr editor = co_await request.reach(editable, textArea);
  if (isCellLike(*editor)) {
    const ElementPtr cell = editor;
    editor = editorOf(*cell);
    if (!editor) editor = co_await openCellEditor(request, cell);
  } else if (!request.directly() && !editor->isIn(State::Focused)) {
    co_await input().click();
    co_await readWebPages();
    expectKeysToReach(*editor);
  }
  if (!editor->isIn(State::Focused)) co_await deliver(direct::focus, editor);
  if (request.directly()) co_return editor;
  const std::function<bool()> keepsFocus = [&] { return !losesKeys(*editor); };
  const bool focused = co_await request.waitUntil(keepsFocus);
  if (!focused) throwNotActionable(*editor, "does not keep the focus, so the keys would go elsewhere");
  co_return editor;
}

void addKeyboardVerbs(Verbs& verbs) {
  verbs.insert({{"typeInto", typeInto},
                {"enterInto", enterInto},
                {"clear", clear},
                {"type", type},
                {"compose", compose},
                {"press", press},
                {"holdKeys", holdKeys},
                {"releaseKeys", releaseKeys},
                {"putOnClipboard", putOnClipboard}});
}

}  // namespace uit::probe
