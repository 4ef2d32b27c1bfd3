// The app's elements at one moment. Each attempt at a step takes a new one, so nothing here can be stale.
#pragma once

#include <memory>

#include "runtime/probe/core/element.h"

namespace uit::probe {

class Captions;

class Screen {
 public:
  enum Extent { Showing, HiddenToo };
  explicit Screen(Extent extent = Showing);
  ~Screen();

  // Each element before its descendants. Those from `ownCount` on are the descendants of adopted parts.
  const Elements& all() const { return all_; }
  int ownCount() const { return ownCount_; }
  const Elements& roots() const { return roots_; }
  ElementPtr mainWindow() const;
  // Walks a part's descendants, such as the button in a cell.
  void adopt(const ElementPtr& part);
  // Whether any element has late children or late roles.
  bool hasLate() const;
  // The late children of all elements, and their descendants. The first call walks them.
  const Elements& late();
  enum Timing { Early, LateToo };
  // The element first.
  Elements withDescendants(const ElementPtr& element, Timing timing);

  // What a person would call it, best first, each through tidyName.
  Names namesOf(const Element& element);
  // The label that names it.
  const Element* captionOf(const Element& element);
  // The descendant whose name a nameless control takes.
  const Element* namegiverOf(const Element& element);
  // A label that has given its name to another label.
  bool isSpentCaption(const Element& label);

 private:
  void walk(const ElementPtr& element);
  void walkChildren(const ElementPtr& element, const Elements& children);
  void addWalked(const ElementPtr& element, const Elements& children, bool late);
  Captions& captionsFor(const Element& element);
  Names ownNamesOf(const Element& element);

  Extent extent_;
  Elements all_;
  Elements roots_;
  int ownCount_ = 0;
  std::optional<Elements> late_;
  std::unique_ptr<Captions> captions_;
  // A late label names only late elements, so that no other's name depends on whether they have been walked.
  std::unique_ptr<Captions> lateCaptions_;
};

// Window by window, line by line, then from the left. Parts of one view keep their order.
void sortInReadingOrder(Elements& elements);
// Whether its window is laid out from the right.
bool readsFromRight(const Element& element);
bool onSameLine(const QRect& left, const QRect& right);
const Element* groupOf(const Element& element);
const Element& rootOf(const Element& element);
bool isInside(const Element& element, const Element& outer);

// The role and one name, for messages. Not always unique.
std::string describe(const Element& element);

}  // namespace uit::probe
