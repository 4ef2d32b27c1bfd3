// The names that an app's source can put on its screen.
#pragma once

#include <llvm/ADT/StringSet.h>

#include "compiler/lint/app_strings.h"

namespace uit::lint {

class AppLabels {
 public:
  struct Label {
    std::string name;
    // The file is null for a label of Qt's own, or one from `known_labels`.
    SourcePtr file;
    Range range;
  };

  AppLabels(const std::vector<AppString>& strings, const std::vector<std::string>& known);

  // Whether the app can show this name. Names compare as in the probe.
  bool has(std::string_view name, NameMatch match) const;
  // The label most like the name. Null if none has anything in common with it.
  const Label* nearest(std::string_view name) const;
  // Without the name rule, as the names of breakpoints compare.
  bool hasExactly(std::string_view text) const { return texts_.contains(text); }
  bool hasId(std::string_view id) const;
  const Label* nearestId(std::string_view id) const;

 private:
  struct Pattern {
    // The text around the label's placeholders.
    std::vector<std::string> parts;
    // Whether the label has so few letters of its own, as in "%1 (%2)", that any name would fit it.
    bool isLoose = false;
  };

  void add(std::string_view text, const SourcePtr& file, Range range);
  bool fits(const Pattern& pattern, std::size_t part, std::string_view name, int& budget) const;
  bool canFillLoosePattern(std::string_view value) const;

  std::vector<Label> labels_;
  llvm::StringSet<> names_;
  // The names with an `anyCharacter` in them.
  std::vector<std::string> blurred_;
  // The strings that could be ids, and those that are.
  std::vector<Label> ids_;
  // Each string and id as it is written.
  llvm::StringSet<> texts_;
  std::vector<Pattern> patterns_;
  // A renamed button is in many scripts, and each search goes through all the labels.
  mutable llvm::StringMap<const Label*> nearest_;
};

}  // namespace uit::lint
