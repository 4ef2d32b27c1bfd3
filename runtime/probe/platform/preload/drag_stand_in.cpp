// Stands in for the functions of a drag, whose own loop would wait for a real mouse.
#include "runtime/probe/platform/preload/drag_hooks.h"
#include "runtime/probe/platform/preload/qt_stand_ins.h"

#define UIT_DRAG_EXEC                                        \
  UIT_QT_SYMBOL("_ZN5QDrag4execE6QFlagsIN2Qt10DropActionEE", \
                "?exec@QDrag@@QEAA?AW4DropAction@Qt@@V?$QFlags@W4DropAction@Qt@@@@@Z")
#define UIT_DRAG_EXEC_WITH_DEFAULT                              \
  UIT_QT_SYMBOL("_ZN5QDrag4execE6QFlagsIN2Qt10DropActionEES2_", \
                "?exec@QDrag@@QEAA?AW4DropAction@Qt@@V?$QFlags@W4DropAction@Qt@@@@W423@@Z")
#define UIT_DRAG_TARGET UIT_QT_SYMBOL("_ZNK5QDrag6targetEv", "?target@QDrag@@QEBAPEAVQObject@@XZ")
#define UIT_DROP_SOURCE UIT_QT_SYMBOL("_ZNK10QDropEvent6sourceEv", "?source@QDropEvent@@QEBAPEAVQObject@@XZ")

namespace {

const UitDragHooks* hooks = nullptr;

}  // namespace

UIT_STAND_IN(UIT_DRAG_EXEC, dragExec, int(void*, int));
UIT_STAND_IN(UIT_DRAG_EXEC_WITH_DEFAULT, dragExecWithDefault, int(void*, int, int));
UIT_STAND_IN(UIT_DRAG_TARGET, dragTarget, void*(const void*));
UIT_STAND_IN(UIT_DROP_SOURCE, dropSource, void*(const void*));

bool uitSetDragHooks(const UitDragHooks* newHooks) {
  hooks = newHooks;
  return qtsOwn<void()>(UIT_DRAG_EXEC) && qtsOwn<void()>(UIT_DRAG_EXEC_WITH_DEFAULT) &&
         qtsOwn<void()>(UIT_DRAG_TARGET) && qtsOwn<void()>(UIT_DROP_SOURCE);
}

int dragExec(void* drag, int supported) { return dragExecWithDefault(drag, supported, 0); }

int dragExecWithDefault(void* drag, int supported, int preferred) {
  int action = 0;
  if (hooks && hooks->exec(drag, supported, preferred, &action)) return action;
  return qtsOwn<int(void*, int, int)>(UIT_DRAG_EXEC_WITH_DEFAULT)(drag, supported, preferred);
}

void* dragTarget(const void* drag) {
  void* target = nullptr;
  return hooks && hooks->target(drag, &target) ? target : qtsOwn<void*(const void*)>(UIT_DRAG_TARGET)(drag);
}

void* dropSource(const void* event) {
  void* source = nullptr;
  return hooks && hooks->source(&source) ? source : qtsOwn<void*(const void*)>(UIT_DROP_SOURCE)(event);
}
