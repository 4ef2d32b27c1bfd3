// Which label names which element: by buddy or form row, else by where they stand.
#pragma once

#include <QHash>
#include <QSet>

#include "runtime/probe/core/element.h"

namespace uit::probe {

class Captions {
 public:
  explicit Captions(std::vector<const Element*> elements);

  const Element* of(const Element& element);
  bool isSpent(const Element& label);

 private:
  struct Placed {
    const Element* element;
    QRect rect;
  };
  using Band = std::vector<Placed>;

  void place();
  const Band& bandAt(const Element& element, int y);
  const Element* ofLabel(const Element& label);
  const Element* leftOf(const Element& input);
  const Element* above(const Element& input);
  bool isTaken(const Element& label);

  std::vector<const Element*> elements_;
  // From an object to the label that declares it its buddy.
  QHash<const QObject*, const Element*> declared_;
  // The elements that cross each horizontal band of each group, so that finding neighbours takes constant time.
  std::optional<QHash<std::pair<const Element*, int>, Band>> bands_;
  std::optional<QSet<const Element*>> spent_;
};

}  // namespace uit::probe
