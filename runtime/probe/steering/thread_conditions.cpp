#include "runtime/probe/steering/thread_conditions.h"

#include <compare>

namespace uit::probe {
namespace {

// One `"NAME" is [not] [greater than | less than] VALUE`.
struct ValueCondition {
  bool holds(const BreakpointValues& here) const {
    if (order.empty()) return (here.text(name) == wanted) != negated;
    const std::partial_ordering seen = compare(here);
    return (order == "greater" ? std::is_gt(seen) : std::is_lt(seen)) != negated;
  }

  // Whole numbers are compared as such, since a double cannot tell large ones apart.
  std::partial_ordering compare(const BreakpointValues& here) const {
    const std::optional<Int> seen = BreakpointValues::parse<Int>(here.text(name));
    const std::optional<Int> limit = BreakpointValues::parse<Int>(wanted);
    if (seen && limit) return *seen <=> *limit;
    if (const std::optional<double> number = BreakpointValues::parse<double>(wanted))
      return here.number(name) <=> *number;
    throw ThreadError("`" + order + " than` takes a number, and " + spellText(wanted) + " is none");
  }

  std::string spelling() const {
    if (order.empty()) return name + (negated ? " != " : " = ") + wanted;
    return name + (negated ? " not " : " ") + order + " than " + wanted;
  }

  std::string name;
  bool negated;
  // "greater", "less" or empty.
  std::string order;
  std::string wanted;
};

// `suffix` ends the names of this condition's parameters.
ValueCondition conditionIn(const Arguments& arguments, const std::string& suffix) {
  const auto word = [&](const std::string& parameter) {
    const Value* given = arguments.find(parameter + suffix);
    return given ? given->get<Text>() : "";
  };
  const Value& value = arguments.at("value" + suffix);
  // A number is spelt as the breakpoint spells its own.
  const std::string wanted = value.is<double>() ? NamedValue("", value.get<double>()).text : toText(value);
  return {word("name"), !word("negation").empty(), word("order"), wanted};
}

}  // namespace

detail::Stop stopIn(const Arguments& arguments) {
  const Text& breakpoint = arguments.at("breakpoint").get<Text>();
  std::string spelling = '"' + breakpoint + '"';
  std::vector<ValueCondition> conditions;
  for (const std::string suffix : {"", "2", "3"}) {
    if (!arguments.find("value" + suffix)) break;
    conditions.push_back(conditionIn(arguments, suffix));
    spelling += (suffix.empty() ? " with " : ", ") + conditions.back().spelling();
  }
  const auto allHold = [conditions](const BreakpointValues& here) {
    // Each is asked, so that a wrong name is never hidden by a condition that is false.
    return std::ranges::count_if(conditions, [&](const ValueCondition& each) { return !each.holds(here); }) == 0;
  };
  return {breakpoint, allHold, spelling};
}

}  // namespace uit::probe
