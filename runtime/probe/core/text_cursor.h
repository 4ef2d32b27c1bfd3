// The cursor of an editor, in any toolkit, read and set as an input method does it.
#pragma once

#include <QObject>
#include <optional>

namespace uit::probe {

// Offsets into the editor's text. They differ while text is selected.
struct TextCursor {
  qsizetype anchor = 0;
  qsizetype position = 0;

  bool operator==(const TextCursor&) const = default;
};

// Both count from 1, and a column counts code points.
struct TextPlace {
  qint64 line = 1;
  // Nothing for the end of the line.
  std::optional<qint64> column;
};

// Nothing if the editor does not say.
std::optional<TextCursor> cursorOf(QObject* editor);
void setCursor(QObject* editor, TextCursor cursor);

TextPlace placeAt(const QString& text, qsizetype offset);
// Throws NOT_FOUND if the text has no such place.
qsizetype offsetOf(const QString& text, TextPlace place);

}  // namespace uit::probe
