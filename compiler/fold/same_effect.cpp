#include "compiler/fold/same_effect.h"

#include <llvm/ADT/STLExtras.h>

#include "compiler/check/library.h"

namespace uit::fold {
namespace {

using Parts = std::vector<PartTerm>;

bool isOneOf(const Action& action, std::initializer_list<std::string_view> verbs) {
  return llvm::is_contained(verbs, action.step->verb);
}

Action uiAction(const std::string& id, Terms arguments) {
  return {check::Library::standard().findStep("uit-ui:" + id), std::move(arguments)};
}

Action clickOn(Parts parts) { return uiAction("click", Terms(1, TargetTerm{std::move(parts)})); }

// The parts of the action's first target. None if it has no target, or a parameter stands for all of it.
llvm::ArrayRef<PartTerm> partsIn(const Action& action) {
  const auto argument = llvm::find_if(action.arguments, [](const Term& term) { return term.target() != nullptr; });
  if (argument == action.arguments.end()) return {};
  return argument->target()->parts;
}

bool isTabPart(const PartTerm& part) { return part.outline.role == Role::Tab && !part.outline.beside; }
bool liesInTab(llvm::ArrayRef<PartTerm> parts) { return !parts.empty() && llvm::any_of(parts.drop_front(), isTabPart); }
bool isDialogPart(const PartTerm& part) { return part.outline.role == Role::Dialog && !part.outline.beside; }
bool isNamedWhole(const PartTerm& part) { return part.outline.match == NameMatch::Whole && part.outline.number == 0; }
PartTerm namedPart(Role role, const TextTerm& name) { return {{.role = role, .match = NameMatch::Whole}, name}; }

bool clicksCellOfRow(const Action& action) {
  const llvm::ArrayRef<PartTerm> parts = partsIn(action);
  return isOneOf(action, {"click"}) && parts.size() > 1 && parts[0].outline.role == Role::Cell &&
         parts[1].outline.role == Role::Row;
}

bool presses(const Action& action, std::initializer_list<std::string_view> keys) {
  const std::optional<Value> pressed = isOneOf(action, {"press"}) ? action.arguments[0].value() : std::nullopt;
  return pressed && llvm::is_contained(keys, llvm::StringRef(pressed->get<Text>()).lower());
}

void addSynonymsOfClick(const Action& click, bool isFromFile, std::vector<Action>& synonyms) {
  const llvm::ArrayRef<PartTerm> parts = partsIn(click);
  if (parts.size() < 2 || parts[1].outline.beside) return;
  const PartTerm& clicked = parts[0];
  const Term owner = TargetTerm{parts.drop_front().vec()};
  if (isFromFile && clicksCellOfRow(click)) synonyms.push_back(clickOn(parts.drop_front().vec()));
  if (clicked.outline.role == Role::Item && !clicked.path.empty() && clicked.outline.number == 0)
    synonyms.push_back(uiAction("select", {Term(Terms(clicked.path.begin(), clicked.path.end())), owner}));
  if (isTabPart(clicked) && isNamedWhole(clicked))
    synonyms.push_back(uiAction("select", {Term(Terms(1, clicked.name)), owner}));
  if (clicked.outline.role == Role::Button && isNamedWhole(clicked) && llvm::any_of(parts, isDialogPart))
    synonyms.push_back(uiAction("answer", Terms(1, clicked.name)));
}

// The click that a `Select` in a list, a tree or tabs is.
std::optional<Action> clickOfSelect(const Action& select) {
  Parts parts = partsIn(select).vec();
  const Terms* path = select.arguments[0].list();
  if (parts.empty() || !path || path->empty()) return std::nullopt;
  const std::optional<PartTerm> item = itemPartOf(*path);
  if (!item) return std::nullopt;
  const Role owner = parts[0].outline.role;
  if (owner != Role::Tabs && owner != Role::List && owner != Role::Tree) return std::nullopt;
  parts.insert(parts.begin(), owner == Role::Tabs ? namedPart(Role::Tab, item->path[0]) : *item);
  return clickOn(parts);
}

// A target names its tab only where it must, so a file does not say which was open.
Action withoutTabs(Action line) {
  for (Term& argument : line.arguments) {
    if (!argument.target()) continue;
    Parts parts = argument.target()->parts;
    parts.erase(std::remove_if(parts.begin() + 1, parts.end(), isTabPart), parts.end());
    argument = TargetTerm{std::move(parts)};
  }
  return line;
}

// A running app tells all of a row's columns, so a row of another table is not taken for it.
Action clickOnRowOf(const Action& click, bool isFromFile) {
  const PartTerm& cell = partsIn(click).front();
  Parts row = partsIn(click).drop_front().vec();
  if (!isFromFile && isNamedWhole(cell)) row[0].where.emplace_back(cell.name, TextTerm(Piece(Wildcard())));
  return clickOn(row);
}

bool fillsInput(const Action& action) {
  return isOneOf(action, {"typeInto", "enterInto", "compose", "clear", "select", "setTo", "tick", "untick"});
}

bool isRequired(const Pattern::Line& line) { return !line.optional; }

}  // namespace

std::vector<Action> synonymsOf(const Action& action, bool isFromFile) {
  std::vector<Action> synonyms;
  if (isOneOf(action, {"tap"})) synonyms.push_back(uiAction("click", action.arguments));
  if (isOneOf(action, {"doubleTap"})) synonyms.push_back(uiAction("doubleClick", action.arguments));
  if (isOneOf(action, {"click", "tap"})) addSynonymsOfClick(uiAction("click", action.arguments), isFromFile, synonyms);
  if (const std::optional<Action> click = isOneOf(action, {"select"}) ? clickOfSelect(action) : std::nullopt)
    synonyms.push_back(*click);
  if (isOneOf(action, {"answer"}) && action.arguments[0].text())
    synonyms.push_back(clickOn({namedPart(Role::Button, *action.arguments[0].text()), {{.role = Role::Dialog}}}));
  return synonyms;
}

std::vector<Action> loosenedLines(const Pattern& pattern, std::size_t line, const Action& action, bool isFromFile) {
  const Action& wanted = pattern.lines[line].action;
  std::vector<Action> loosened;
  // A click that ends its pattern may be what the cell is there for, and keys work on the very cell.
  const auto next = std::find_if(pattern.lines.begin() + line + 1, pattern.lines.end(), isRequired);
  if (clicksCellOfRow(wanted) && next != pattern.lines.end() && !isOneOf(next->action, {"press", "type"}))
    loosened.push_back(clickOnRowOf(wanted, isFromFile));
  // What a file leaves unsaid is taken on trust only where other lines of the pattern bear it out.
  if (!isFromFile || llvm::count_if(pattern.lines, isRequired) < 2) return loosened;
  const llvm::ArrayRef<PartTerm> seen = partsIn(action);
  if (isOneOf(wanted, {"answer"}) && wanted.arguments[0].text() && seen.size() == 1 && line > 0)
    loosened.push_back(clickOn({namedPart(Role::Button, *wanted.arguments[0].text())}));
  if (!liesInTab(partsIn(wanted)) || liesInTab(seen)) return loosened;
  for (Action& each : loosened) each = withoutTabs(each);
  loosened.push_back(withoutTabs(wanted));
  return loosened;
}

bool opensTabOf(const Action& line, const Action& action, const plan::Step& owner, Bindings& bindings) {
  const Action click = isOneOf(line, {"select"}) ? clickOfSelect(line).value_or(line) : line;
  const llvm::ArrayRef<PartTerm> wanted = partsIn(click);
  if (!isOneOf(click, {"click"}) || wanted.empty() || !isTabPart(wanted[0])) return false;
  const llvm::ArrayRef<PartTerm> seen = partsIn(action);
  for (std::size_t outer = 1; outer < seen.size(); ++outer) {
    Bindings tried = bindings;
    if (!isTabPart(seen[outer]) || !matches(click, clickOn(seen.drop_front(outer).vec()), owner, tried)) continue;
    bindings = std::move(tried);
    return true;
  }
  return false;
}

bool onlyMovesFocus(const Action& action, const Pattern& pattern, std::size_t line) {
  if (line == 0 || line == pattern.lines.size() || partsIn(pattern.lines[line].action).empty()) return false;
  if (presses(action, {"tab", "shift+tab"}))
    return fillsInput(pattern.lines[line - 1].action) || fillsInput(pattern.lines[line].action);
  const llvm::ArrayRef<PartTerm> clicked = partsIn(action);
  return isOneOf(action, {"click", "tap"}) && !clicked.empty() && fillsInput(pattern.lines[line].action) &&
         (clicked[0].outline.role == Role::Field || clicked[0].outline.role == Role::Password);
}

std::vector<Pattern> respellingsOf(const Pattern& pattern) {
  Pattern split{pattern.step};
  Pattern joined{pattern.step};
  Pattern withoutTabKeys{pattern.step};
  for (std::size_t index = 0; index < pattern.lines.size(); ++index) {
    const Pattern::Line& line = pattern.lines[index];
    const Pattern::Line* before = index > 0 && !line.optional ? &pattern.lines[index - 1] : nullptr;
    const bool enters = isOneOf(line.action, {"enterInto"}) && !line.optional;
    split.lines.push_back(enters ? Pattern::Line{uiAction("typeInto", line.action.arguments)} : line);
    if (enters) split.lines.push_back({uiAction("press", Terms(1, Term(Value("Enter"))))});
    if (before && !before->optional && isOneOf(before->action, {"typeInto"}) &&
        presses(line.action, {"enter", "return"})) {
      joined.lines.back().action = uiAction("enterInto", before->action.arguments);
    } else {
      joined.lines.push_back(line);
    }
    const bool leavesInput = before && fillsInput(before->action) && presses(line.action, {"tab"});
    if (!leavesInput || !onlyMovesFocus(line.action, pattern, index + 1)) withoutTabKeys.lines.push_back(line);
  }
  std::vector<Pattern> respellings{split, joined, withoutTabKeys};
  llvm::erase_if(respellings, [&](const Pattern& other) { return other.lines.size() == pattern.lines.size(); });
  for (Pattern& respelling : respellings) respelling.isRespelling = true;
  return respellings;
}

}  // namespace uit::fold
