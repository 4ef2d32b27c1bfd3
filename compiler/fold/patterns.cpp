#include "compiler/fold/patterns.h"

#include <llvm/ADT/STLExtras.h>

#include "compiler/fold/same_effect.h"

namespace uit::fold {
namespace {

using plan::Statement;
using Way = std::vector<Pattern::Line>;
using Ways = std::vector<Way>;

constexpr std::size_t mostWays = 64;

Ways followedBy(const Ways& starts, const Ways& endings) {
  Ways ways;
  for (const Way& start : starts) {
    for (const Way& ending : endings) {
      if (ways.size() == mostWays || start.size() + ending.size() > DeclaredStep::Pattern::lineLimit) continue;
      llvm::append_range(ways.emplace_back(start), ending);
    }
  }
  return ways;
}

// A way to do a step, as a call with these arguments does it. Nothing if one of them does not fit its hole.
std::optional<Way> withArguments(Way way, const Terms& arguments) {
  for (Pattern::Line& line : way) {
    for (Term& term : line.action.arguments) {
      std::optional<Term> filled = term.substituted(arguments);
      if (!filled) return std::nullopt;
      term = std::move(*filled);
    }
  }
  return way;
}

class Deriver {
 public:
  explicit Deriver(const Traces& traces) : traces_(traces) {}

  // A step whose pattern leads back to itself meets its own empty entry, so that way is left out.
  const Ways& waysOf(const DeclaredStep& step) {
    const auto [entry, isNew] = known_.try_emplace(&step);
    if (!isNew || step.problem) return entry->second;
    Ways ways;
    if (llvm::all_of(step.patterns, [](const DeclaredStep::Pattern& written) { return written.also; }))
      ways = derivedWays(step);
    for (const DeclaredStep::Pattern& written : step.patterns)
      llvm::append_range(ways, waysOfBody(step, written.body, written.optional));
    return entry->second = std::move(ways);
  }

 private:
  Ways derivedWays(const DeclaredStep& step) {
    if (!step.isCode) return waysOfBody(step, step.body, {});
    const auto trace = traces_.find(&step);
    if (trace == traces_.end()) return {};
    Ways ways(1);
    for (const Action& action : trace->second) ways[0].push_back({action});
    return ways;
  }

  Ways waysOfBody(const DeclaredStep& step, const plan::Body& body, const std::vector<bool>& optional) {
    Bindings slots(std::max(body.variables.size(), step.parameters.size()));
    for (std::size_t parameter = 0; parameter < step.parameters.size(); ++parameter)
      slots[parameter] = TextTerm(Piece(Hole{parameter}));
    return waysOfBlock(step, body.statements, optional, slots);
  }

  Ways waysOfBlock(const DeclaredStep& step, const std::vector<Statement>& statements,
                   const std::vector<bool>& optional, Bindings& slots) {
    Ways ways(1);
    for (std::size_t index = 0; index < statements.size(); ++index) {
      const Statement& statement = statements[index];
      if (statement.kind == Statement::Let || statement.kind == Statement::Assign) {
        slots[statement.slot] = statement.value ? termOf(*statement.value, slots).value_or(Term()) : Term();
      } else if (statement.kind == Statement::Group) {
        ways = followedBy(ways, waysOfBlock(step, statement.body, {}, slots));
      } else if (statement.kind == Statement::Check && step.kind == plan::Step::Act) {
        // What an act checks on its way leaves no trace in a person's input.
        continue;
      } else if ((statement.kind == Statement::Act || statement.kind == Statement::Check) && !statement.negated) {
        ways = followedBy(ways, waysOfCall(statement.call, slots, index < optional.size() && optional[index]));
      } else {
        return {};
      }
    }
    return ways;
  }

  Ways waysOfCall(const plan::Call& call, const Bindings& slots, bool optional) {
    const std::optional<Action> action = actionOf(call, slots);
    if (action && action->step->vocabulary->standard) return {Way{{*action, optional}}};
    Ways ways;
    for (const Way& way : action ? waysOf(declared(*action->step)) : Ways()) {
      if (std::optional<Way> filled = withArguments(way, action->arguments)) ways.push_back(std::move(*filled));
    }
    if (optional) ways.emplace_back();
    return ways;
  }

  const Traces& traces_;
  std::map<const DeclaredStep*, Ways> known_;
};

}  // namespace

std::vector<Pattern> patternsOf(const std::vector<const plan::Vocabulary*>& vocabularies, const Traces& traces) {
  Deriver deriver(traces);
  std::vector<Pattern> patterns;
  for (const plan::Vocabulary* vocabulary : vocabularies) {
    for (const plan::Step* step : vocabulary->steps) {
      if (vocabulary->standard || step->kind == plan::Step::Read) continue;
      for (const Way& way : deriver.waysOf(declared(*step))) {
        if (way.empty()) continue;
        patterns.push_back({&declared(*step), way});
        llvm::append_range(patterns, respellingsOf(patterns.back()));
      }
    }
  }
  return patterns;
}

}  // namespace uit::fold
