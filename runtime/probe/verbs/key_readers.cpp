#include "runtime/probe/verbs/key_readers.h"

#include <QGuiApplication>
#include <algorithm>

#include "runtime/probe/core/input.h"
#include "runtime/probe/core/toolkit.h"

namespace uit::probe {
namespace {

bool hasOwnKeyHandling(const QObject* object) {
  const char* name = object->metaObject()->className();
  if (QByteArrayView(name).startsWith("QtWebEngine")) return false;
  const auto isHandler = [](const QObject* child) { return child->inherits("QQuickKeysAttached"); };
  return name[0] != 'Q' || !QChar::isUpper(name[1]) || std::ranges::any_of(object->children(), isHandler);
}

}  // namespace

QObject* focusedKeyReader() {
  QObject* focused = Input::keyWindow() ? Input::keyWindow()->focusObject() : nullptr;
  if (!focused || !hasOwnKeyHandling(focused)) return nullptr;
  if (const ElementPtr element = adaptObject(focused)) {
    // A window has the focus itself also when it holds nothing that could take it.
    if (element->is(Role::Window))
      return std::ranges::none_of(focused->children(), &QObject::isWidgetType) ? focused : nullptr;
    return Roles{Role::Element, Role::Clickable, Role::Label}.has(element->role) ? focused : nullptr;
  }
  return focused->inherits("QQuickWindow") ? nullptr : focused;
}

KeyWatch::KeyWatch(QObject* reader) : reader_(reader) { qApp->installEventFilter(this); }

bool KeyWatch::eventFilter(QObject* receiver, QEvent* event) {
  if (!reader_) return false;
  if (event->type() == QEvent::KeyPress && receiver != reader_ && !receiver->isWindowType()) passedOn_ = true;
  const bool isDrawing = reader_->isWidgetType()
                             ? event->type() == QEvent::Paint && (receiver == reader_ || receiver->parent() == reader_)
                             : event->type() == QEvent::UpdateRequest && receiver->isWindowType();
  if (isDrawing && passedOn_) redrawn_ = true;
  return false;
}

}  // namespace uit::probe
