// Comparing painted text, in which nothing but the letters says where a word, a number or a name ends.
#pragma once

#include "runtime/probe/core/painted_text.h"
#include "runtime/probe/core/query.h"

namespace uit::probe {

// The runs of whole words that a `text` part means, each within one line. A part with no name means each line.
QList<TextSpan> findWords(const QString& text, const Query& query);
// Likewise, but a part with no name means each phrase.
QList<TextSpan> findWords(const PaintedLine& line, const Query& query);

// Whether `painted` is `text`: whole or elided, alone or among more. A line may have been wrapped anywhere.
bool paintsText(const QString& painted, const QString& text);
// Whether these runs, which paint `text`, leave out or clip some of it.
bool cutsShort(const TextRuns& runs, const QString& text);

}  // namespace uit::probe
