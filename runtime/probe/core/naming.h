// From an element to a target that matches it and nothing else.
#pragma once

#include <map>

#include "runtime/probe/core/finder.h"

namespace uit::probe {

class Namer {
 public:
  explicit Namer(Finder& finder) : finder_(finder) {}

  // The plainest that is unique: by name, id, icon or class, alone or in a container; then in a card that has a label,
  // beside a neighbour, and last by number.
  Target targetFor(const ElementPtr& element);
  // The words that the element draws at this point on screen, if they name that place and no other.
  std::optional<Target> wordsAt(const ElementPtr& element, QPoint point);

 private:
  std::vector<Target> waysToSay(const Element& element);
  std::vector<Target> containersOf(const Element& element);
  std::optional<Target> inCard(const Element& element, const Target& own);
  std::optional<Target> besideNeighbour(const Element& element, const Target& own);
  Target numbered(const ElementPtr& element, const Target& own, std::vector<Target> containers);
  const std::vector<Identity>& matchesOf(const Target& target);
  bool isUnique(const Target& target, const Element& element);

  Finder& finder_;
  std::map<std::string, std::vector<Identity>> matches_;
  std::map<Identity, Target> targets_;
};

// The notes of a failure, in explaining.cpp.
std::vector<std::string> explainAmbiguity(Finder& finder, const Target& target, Elements matches);
std::vector<std::string> explainAbsence(Finder& finder, const Target& target);

struct TreeOptions {
  // Only this element and what is in it, with all their rows and all their text.
  std::optional<Target> part;
  // Gives lines that follow an element's own as comments.
  std::vector<std::string> (*detailsOf)(Element& element) = nullptr;
};
// The screen as an indented tree of targets, in tree.cpp.
std::string printTree(const TreeOptions& options = {});

}  // namespace uit::probe
