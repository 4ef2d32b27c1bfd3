// What a person sees of an element beyond what its properties say: the text that it paints, and its icon. Each toolkit
// has a Sight for its own elements, and answers nothing for the others.
#pragma once

#include "runtime/probe/core/query.h"

namespace uit::probe {

class Screen;

struct Shortcut {
  // As QKeySequence spells them.
  QString keys;
  QString name;
};

class Sight {
 public:
  enum Extent { Own, WithChildren };

  virtual ~Sight() = default;
  // Adds the runs of words that are drawn in these elements, each of which comes before its descendants.
  virtual void findText(const Elements& elements, const Query& query, Elements& found) = 0;
  // Whether the app's own code may paint it. Quick to answer.
  virtual bool isSelfPainted(const Element& element) = 0;
  virtual QString paintedText(const Element& element, Extent extent) = 0;
  // Of the first element; the others are its descendants.
  virtual std::optional<bool> isTruncated(const Elements& elements) = 0;
  // Theme names, and the paths of files.
  virtual QStringList iconSourcesOf(const Element& element) = 0;
  // With the & of its mnemonic. Empty if it can have none.
  virtual QString rawCaptionOf(const Element& /*element*/) { return {}; }
  // Those that are live anywhere in the window.
  virtual QList<Shortcut> shortcutsIn(const Element& /*window*/) { return {}; }
};

// These ask every toolkit.
void findText(const Elements& elements, const Query& query, Elements& found);
bool isSelfPainted(const Element& element);
QString rawCaptionOf(const Element& element);
QList<Shortcut> shortcutsIn(const Element& window);
// The theme name of its icon, or the base name of the file.
QStringList iconNamesOf(const Element& element);
// Nothing if it cannot be told, as of a window's title.
std::optional<bool> isTruncated(const ElementPtr& element, Screen& screen);

// What `shows` compares and a read gives.
QString shownTextOf(const Element& element);
// What `contains` searches. With Reading::Model nothing inside the element is painted.
QString readableTextOf(const ElementPtr& element, Screen& screen, Reading reading);

}  // namespace uit::probe
