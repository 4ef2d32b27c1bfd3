// What can only be known once every body is checked. Each step is finished after the steps that it calls.
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLExtras.h>

#include "compiler/check/phases.h"

namespace uit::check {
namespace {

// Steps and blocks, one inside another. It keeps the player's recursion far from the end of a thread's stack.
constexpr int callDepthLimit = 500;

class Linker {
 public:
  explicit Linker(const std::vector<Unit*>& units) {
    for (Unit* unit : units) {
      for (DeclaredStep& step : unit->steps) entries_[&step] = {unit, &step};
    }
  }

  // A loop, not recursion: a chain of steps may be as long as the file.
  void linkFrom(const DeclaredStep& root) {
    enter(root);
    while (!path_.empty()) {
      auto& [entry, next] = path_.back();
      if (next == entry->step->calls.size()) {
        finish(*entry);
        path_.pop_back();
        continue;
      }
      const CallSite& call = entry->step->calls[next++];
      const auto callee = entries_.find(call.step);
      if (callee != entries_.end() && callee->second.state == Entry::Open) {
        reportCircle(call);
      } else {
        enter(*call.step);
      }
    }
  }

 private:
  struct Entry {
    Unit* unit = nullptr;
    DeclaredStep* step = nullptr;
    enum { Waiting, Open, Finished } state = Waiting;
  };

  void enter(const DeclaredStep& step) {
    const auto found = entries_.find(&step);
    if (found == entries_.end() || found->second.state != Entry::Waiting) return;
    found->second.state = Entry::Open;
    path_.emplace_back(&found->second, 0);
  }

  static void blame(Entry& entry) {
    if (!entry.step->problem) entry.step->problem = std::make_shared<Diagnostic>(entry.unit->diagnostics.all().back());
  }

  void reportCircle(const CallSite& call) {
    constexpr std::size_t mostShown = 20;
    Entry& last = *path_.back().first;
    if (last.step->problem && last.step->problem->code == Code::CircularSteps) return;
    const auto start =
        llvm::find_if(llvm::reverse(path_), [&](const auto& open) { return open.first->step == call.step; });
    const auto circle = llvm::ArrayRef<decltype(path_)::value_type>(path_).take_back(start - path_.rbegin() + 1);
    std::string names;
    for (const auto& [entry, next] : circle.take_front(mostShown)) names += entry->step->id + " → ";
    if (circle.size() > mostShown) names += "… → ";
    Diagnostic& error = last.unit->diagnostics.report(Code::CircularSteps, call.range,
                                                      "steps call each other in a circle: {}{}", names, call.step->id);
    for (const auto& [entry, next] : circle.drop_back().take_front(mostShown)) {
      const CallSite& link = entry->step->calls[next - 1];
      error.note(fmt::format("{} calls {} here", entry->step->id, link.step->id), entry->step->file, link.range);
    }
    blame(last);
    for (const auto& [entry, next] : circle)
      entry->step->problem = entry->step->problem ? entry->step->problem : last.step->problem;
  }

  static void reportSideEffect(Entry& entry, const CallSite& call) {
    const DeclaredStep& step = *entry.step;
    if (call.step->kind == plan::Step::Act) {
      entry.unit->diagnostics.report(Code::SideEffect, call.range, "this is an act, and the body of a {} may only look",
                                     kindWord(step.kind));
    } else {
      entry.unit->diagnostics.report(Code::SideEffect, call.range,
                                     "this has side effects, and the body of a check may run many times");
    }
    blame(entry);
  }

  static void finish(Entry& entry) {
    DeclaredStep& step = *entry.step;
    entry.state = Entry::Finished;
    for (const CallSite& call : step.calls) {
      const DeclaredStep& callee = *call.step;
      if (callee.problem) {
        if (callee.file != step.file && callee.problem != step.problem)
          reportBrokenStep(entry.unit->diagnostics, call.range, callee);
        if (!step.problem) step.problem = callee.problem;
      } else if (step.kind != plan::Step::Act &&
                 (callee.kind == plan::Step::Act || (callee.hasEffects && step.kind == plan::Step::Check))) {
        reportSideEffect(entry, call);
      }
      step.hasEffects = step.hasEffects || callee.hasEffects;
      step.depth = std::max(step.depth, callee.depth + call.depth);
    }
    if (step.depth <= callDepthLimit || step.problem) return;
    entry.unit->diagnostics.report(Code::Limit, step.idRange,
                                   "the steps and blocks under {} nest past the limit of {} deep", step.id,
                                   callDepthLimit);
    blame(entry);
  }

  llvm::DenseMap<const DeclaredStep*, Entry> entries_;
  // Each open step, and the index of its next call.
  std::vector<std::pair<Entry*, std::size_t>> path_;
};

}  // namespace

void reportBrokenStep(Diagnostics& diagnostics, Range range, const DeclaredStep& step) {
  const Diagnostic& cause = *step.problem;
  diagnostics.report(Code::BrokenStep, range, "the step {} has an error, so it cannot be used", step.fullName())
      .note(fmt::format("{} [{}]", cause.message, kindOf(cause.code).name), cause.file, cause.range);
}

void linkSteps(const std::vector<Unit*>& units) {
  Linker linker(units);
  for (Unit* unit : units) {
    for (const DeclaredStep& step : unit->steps) {
      linker.linkFrom(step);
      if (!step.problem) unit->vocabulary.steps.push_back(&step);
    }
  }
}

void linkCalls(Unit& unit, const std::vector<CallSite>& calls) {
  for (const CallSite& call : calls) {
    if (call.step->problem && call.step->file != unit.diagnostics.file())
      reportBrokenStep(unit.diagnostics, call.range, *call.step);
  }
}

}  // namespace uit::check
