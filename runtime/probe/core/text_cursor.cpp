#include "runtime/probe/core/text_cursor.h"

#include <uit/failure.h>

#include <QCoreApplication>
#include <QInputMethodEvent>

namespace uit::probe {
namespace {

struct CursorReport {
  // An input method counts from the start of the cursor's paragraph.
  qsizetype paragraph = 0;
  TextCursor cursor;
};

std::optional<CursorReport> askForCursor(QObject* editor) {
  QInputMethodQueryEvent query(Qt::ImAbsolutePosition | Qt::ImCursorPosition | Qt::ImAnchorPosition);
  QCoreApplication::sendEvent(editor, &query);
  if (!query.value(Qt::ImAbsolutePosition).isValid() || !query.value(Qt::ImAnchorPosition).isValid())
    return std::nullopt;
  const int position = query.value(Qt::ImAbsolutePosition).toInt();
  const int paragraph = position - query.value(Qt::ImCursorPosition).toInt();
  return CursorReport{paragraph, {paragraph + query.value(Qt::ImAnchorPosition).toInt(), position}};
}

}  // namespace

std::optional<TextCursor> cursorOf(QObject* editor) {
  const std::optional<CursorReport> report = askForCursor(editor);
  return report ? std::optional(report->cursor) : std::nullopt;
}

void setCursor(QObject* editor, TextCursor cursor) {
  const std::optional<CursorReport> report = askForCursor(editor);
  // Setting it again would drop a format that has been chosen for the next character.
  if (!report || report->cursor == cursor) return;
  QInputMethodEvent event({}, {{QInputMethodEvent::Selection, static_cast<int>(cursor.anchor - report->paragraph),
                                static_cast<int>(cursor.position - cursor.anchor)}});
  QCoreApplication::sendEvent(editor, &event);
}

TextPlace placeAt(const QString& text, qsizetype offset) {
  const QString before = text.left(offset);
  const qint64 line = before.count(u'\n') + 1;
  if (offset >= text.size() || text[offset] == u'\n') return {line, std::nullopt};
  return {line, before.mid(before.lastIndexOf(u'\n') + 1).toUcs4().size() + 1};
}

qsizetype offsetOf(const QString& text, TextPlace place) {
  const QList<QStringView> lines = QStringView(text).split(u'\n');
  if (place.line < 1 || place.line > lines.size()) {
    throw Failure(Reason::NotFound,
                  "there is no line " + std::to_string(place.line) + ": the text has " + std::to_string(lines.size()));
  }
  const QStringView line = lines[place.line - 1];
  const qsizetype start = line.data() - text.data();
  const std::u32string characters = line.toString().toStdU32String();
  if (!place.column) return start + line.size();
  if (*place.column < 1 || *place.column > std::ssize(characters) + 1) {
    throw Failure(Reason::NotFound, "there is no column " + std::to_string(*place.column) + ": the line has " +
                                        std::to_string(characters.size()) + " characters");
  }
  return start + QString::fromUcs4(characters.data(), *place.column - 1).size();
}

}  // namespace uit::probe
