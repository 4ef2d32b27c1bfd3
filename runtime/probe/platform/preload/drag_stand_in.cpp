// Preloaded into the app and into any launcher before it, so it needs nothing but the C library and runs nothing at
// load.
#include "runtime/probe/platform/preload/drag_hooks.h"
#include "runtime/probe/platform/preload/qts_own.h"

#define UIT_DRAG_EXEC "_ZN5QDrag4execE6QFlagsIN2Qt10DropActionEE"
#define UIT_DRAG_EXEC_WITH_DEFAULT "_ZN5QDrag4execE6QFlagsIN2Qt10DropActionEES2_"
#define UIT_DRAG_TARGET "_ZNK5QDrag6targetEv"
#define UIT_DROP_SOURCE "_ZNK10QDropEvent6sourceEv"

namespace {

const UitDragHooks* hooks = nullptr;

}  // namespace

int dragExec(void* drag, int supported) __asm__(UIT_DRAG_EXEC);
int dragExecWithDefault(void* drag, int supported, int preferred) __asm__(UIT_DRAG_EXEC_WITH_DEFAULT);
void* dragTarget(const void* drag) __asm__(UIT_DRAG_TARGET);
void* dropSource(const void* event) __asm__(UIT_DROP_SOURCE);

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
