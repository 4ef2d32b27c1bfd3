// Acts that place the cursor in a text.
#include "runtime/probe/core/text_cursor.h"
#include "runtime/probe/verbs/verbs.h"

namespace uit::probe {
namespace {

template <bool extends>
Task<> placeCursor(Request& request) {
  TextPlace place{request.argument("line").get<Int>(), std::nullopt};
  if (request.has("column")) place.column = request.argument("column").get<Int>();
  const Locate withThatPlace = [&](Finder& finder) {
    ElementPtr field = finder.one(request.target());
    if (!cursorOf(field->object())) field->lacks("say where its cursor is");
    offsetOf(valueOf(*field), place);
    return field;
  };
  const ElementPtr editor = co_await reachEditor(request, withThatPlace);
  const qsizetype offset = offsetOf(valueOf(*editor), place);
  const TextCursor wanted{extends ? cursorOf(editor->object()).value_or(TextCursor()).anchor : offset, offset};
  co_await deliver(setCursor, editor->object(), wanted);
  if (cursorOf(editor->object()) != wanted) throwNotActionable(*editor, "does not let its cursor go there");
}

}  // namespace

void addCursorVerbs(Verbs& verbs) {
  verbs.insert({{"putCursor", placeCursor<false>},
                {"putCursorAtEnd", placeCursor<false>},
                {"extendSelection", placeCursor<true>},
                {"extendSelectionToEnd", placeCursor<true>}});
}

}  // namespace uit::probe
