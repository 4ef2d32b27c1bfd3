// Turns a person's input into steps. It sees each event as it reaches a window, before the app does, so a target is
// named on the screen that the person saw.
#pragma once

#include <QAbstractNativeEventFilter>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QTouchEvent>

#include "runtime/probe/recorder/edits.h"
#include "runtime/probe/recorder/stroke.h"

namespace uit::probe::recorder {

// As a script names the key, without modifiers.
QString nameOfKey(const QKeyEvent& event);
// From the scratch folder, if the file is in it.
Text pathInScript(const QString& path);

class Recorder : public QObject, QAbstractNativeEventFilter {
 public:
  static Recorder& instance();

  // With `picks`, the next click is kept from the app and offers checks.
  void listen(bool on, bool picks, bool timed);
  // Takes the signals of a file dialog, as QSignalSpy does: the probe's core does not link its class.
  int qt_metacall(QMetaObject::Call call, int method, void** arguments) override;

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override;
  bool nativeEventFilter(const QByteArray& kind, void* message, qintptr* result) override;

 private:
  Recorder();
  bool observe(QWindow* window, QEvent& event);
  void observeMove(QWindow* window, const QMouseEvent& event);
  void observeComposed(const QString& text);
  void observeClose(QWindow* window);
  void settle();
  bool leavesToFileDialog(const Element& element);

  // pointer.cpp
  void press(QWindow* window, const QMouseEvent& event);
  void click(Finder& finder, const ElementPtr& element, const QMouseEvent& event);
  void doubleClick();
  void release(QWindow* window, const QMouseEvent& event);
  void pick(QWindow* window, QPoint position);

  // gestures.cpp
  bool observeTouch(QWindow* window, const QTouchEvent& event);
  void spanFingers(QWindow* window, QLineF fingers);
  void writePinch();
  bool writeLongPress(const NamedElement& pressed);
  ElementPtr strokedElement(Finder& finder, const NamedElement& pressed);
  bool writeGesture(Finder& finder);

  // drags.cpp
  void noteDragStart(Finder& finder, const Element& element);
  bool dragInBar(Finder& finder, const NamedElement& from, QPoint position);
  void drop(QWindow* window, QPoint position, bool isDragAndDrop);
  void dropFromOutside(QWindow* window, QPoint position, const QList<QUrl>& urls);

  // menus.cpp
  static bool menuIsOpen(Finder& finder);
  void choose(Finder& finder, Element& item);
  void dismissMenu();
  bool keyInMenu(Finder& finder, const QKeyEvent& event);

  // keyboard.cpp
  void key(QWindow* window, const QKeyEvent& event);
  void keyInInput(Finder& finder, const ElementPtr& input, const QKeyEvent& event);
  bool typeIntoCustomEditor(const QKeyEvent& event);
  void writeKeys(Finder& finder, const QKeyEvent& event);
  void noteCursorKey(const QKeyEvent& event);
  void writeCursorKeys();
  void noticeOpenedEditor();

  // timed.cpp
  bool observeTimed(QWindow* window, QEvent& event);
  bool keyTimed(QWindow* window, const QKeyEvent& event);
  void writeTimed(List step);
  std::optional<Target> moveTimed(QWindow* window, QPoint position);

  // Runs only while events are recorded against the clock.
  QElapsedTimer clock_;
  qint64 lastTime_ = 0;
  std::optional<Target> pointer_;
  bool dropped_ = false;
  QHash<quint32, QString> heldKeys_;
  Journal journal_;
  Inputs inputs_{journal_};
  Edits edits_{journal_, inputs_};
  Stroke stroke_;
  // What Qt Quick has handed the stroke to.
  QPointer<QObject> grabber_;
  std::optional<NamedElement> pinched_;
  quint64 lastTouchTime_ = 0;
  // The left button went down here, and a step was written for it.
  std::optional<NamedElement> pressed_;
  QPoint pressPosition_;
  QRect pressedRect_;
  // Where the tabs or headers of the bar that was pressed were, by title and, among equal titles, by number.
  QHash<std::pair<QString, int>, QRect> pressedBar_;
  bool pressedInMenu_ = false;
  // The menu bar's item that was clicked. That is no step if an item is then chosen.
  std::optional<NamedElement> openedMenu_;
  // Keys that have only moved through a text or a menu. They become steps if the next one depends on them.
  QStringList cursorKeys_;
  bool selectsText_ = false;
  QString typed_;
  // The last key went to no input, and may have opened a cell's editor.
  enum class Opening { No, WithItsText, WithTheKey } opening_ = Opening::No;
  // A key comes first as a ShortcutOverride, and then as a KeyPress unless it is a shortcut.
  int announcedKey_ = 0;
  bool hidesKey_ = false;
  // Qt gives a window the same event when the app closes it as when a person does.
  bool windowManagerSpoke_ = false;
  bool picks_ = false;
  bool hidesRelease_ = false;
  QPointer<QObject> fileDialog_;
};

}  // namespace uit::probe::recorder
