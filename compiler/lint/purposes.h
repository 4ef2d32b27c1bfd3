// What a step does with the text that it is given, followed through the steps that it calls.
#pragma once

#include <map>
#include <set>

#include "compiler/plan/plan.h"

namespace uit::lint {

struct Purpose {
  // ReadTarget is a target whose text is read.
  enum Kind { Label, Id, Breakpoint, Password, ReadTarget };

  // Whether the text is a name that the app's source should have.
  bool isName() const { return kind == Label || kind == Id || kind == Breakpoint; }

  Kind kind = Label;
  // For a label: the role of the element that it names.
  Role role = Role::Element;
  NameMatch match = NameMatch::Whole;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the 0 that a defaulted <=> is compared with.
  auto operator<=>(const Purpose&) const = default;
};

// Whether the app's source spells the names of such elements. Those of labels, items and windows are often data.
bool isNamedInSource(Role role);
bool isContainer(Role role);
// The whole name of the label that the target is, or null.
plan::ExprPtr nameOfLabel(const plan::Expr& target);
// The values that a path is joined from, or the value itself, without the conversions around them.
std::vector<const plan::Expr*> piecesOf(const plan::Expr& expr);

class Purposes {
 public:
  // Purposes, each with the index of its parameter.
  using OfParameters = std::set<std::pair<std::size_t, Purpose>>;

  OfParameters ofCall(const plan::Step& step, const std::vector<plan::ExprPtr>& arguments);

 private:
  const OfParameters& ofBody(const plan::Step& step);

  std::map<const plan::Step*, OfParameters> byStep_;
};

}  // namespace uit::lint
