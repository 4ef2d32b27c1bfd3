// Acts that leave a control, a dialog or a window in some state.
#include <QDir>
#include <algorithm>

#include "runtime/probe/core/input.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/windows.h"
#include "runtime/probe/verbs/session.h"
#include "runtime/probe/verbs/verbs.h"

namespace uit::probe {
namespace {

constexpr Needs body;
constexpr Needs comboArrow{.aim = Aim::Opener, .final = false};
constexpr Needs checkBox{.aim = Aim::CheckBox};
constexpr Needs expander{.aim = Aim::Expander};
constexpr Needs closeButton{.aim = Aim::CloseButton};
constexpr Needs noPointer{.pointer = false};

ElementPtr itemOf(Finder& finder, Element& owner, const Target& path) {
  Query query(path.parts.front(), finder.log);
  query.direct = true;
  Elements items;
  owner.findParts(query, items);
  if (!items.empty()) return finder.onlyOf(std::move(items), path);
  QStringList texts = owner.entryTexts();
  const QString wanted = query.path.last().text();
  if (texts.size() > 20 && texts.size() < 5000) {
    std::ranges::stable_sort(texts, std::greater(), [&](const QString& text) { return similarity(text, wanted); });
  }
  throw Failure(Reason::NotFound, describe(owner) + " has no " + spell(path), {"it has " + someOf(texts)});
}

// Of two lists, the one that has the item is meant.
ElementPtr itemToSelect(Finder& finder, const Target& path, const Target& owner) {
  Elements items = finder.all(path.in(owner), true);
  if (!items.empty()) return finder.onlyOf(std::move(items), path.in(owner));
  return itemOf(finder, *finder.one(owner), path);
}

// A disabled one is refused as that, later.
ElementPtr selectable(ElementPtr item) {
  if (!item->state(State::Selected) && item->isIn(State::Enabled)) throwNotActionable(*item, "cannot be selected");
  return item;
}

Task<> selectItem(Step& step, Locate locate) {
  const ElementPtr item = co_await step.reach(locate, body);
  if (item->isIn(State::Selected) && item->clickUnselects()) co_return;
  co_await clickOrCall(step, item, &Element::select);
}

Task<> openCombo(Step& step, ElementPtr combo) {
  if (combo->isIn(State::Expanded)) co_return;
  co_await step.reach(holding(combo), comboArrow);
  co_await input().click();
}

// Some apps fill a combo only as it opens.
Task<> openIfItLacks(Step& step, Target path) {
  if (step.directly() || step.target().parts.front().role != Role::Combo) co_return;
  const Locate locate = [&](Finder& finder) {
    return finder.all(path.in(step.target()), true).empty() ? finder.one(step.target()) : nullptr;
  };
  const ElementPtr lacking = co_await step.waitFor(locate);
  if (lacking && lacking->entryCount() <= 1) co_await openCombo(step, lacking);
}

Task<> selectIn(Step& step) {
  const Target path = item(step.argument("item").as<Path>());
  if (path.parts.front().path.empty()) throw Failure(Reason::BadInput, "the item's path is empty");
  const Locate locate = [&](Finder& finder) { return selectable(itemToSelect(finder, path, step.target())); };
  if (step.target().parts.front().role == Role::Cell) {
    const ElementPtr editor = co_await reachEditor(step, locating(step.target()));
    const ElementPtr cell = lastFound();
    if (!editor->is(Role::Combo)) throwNotActionable(*cell, "has no combo for an editor");
    co_await selectInCombo(step, editor, path);
    if (cell->exists() && cell->editor()) co_await deliver(&Element::commit, cell);
    co_return;
  }
  co_await openIfItLacks(step, path);
  const ElementPtr found = co_await step.waitFor(locate);
  if (!found->clickSelects()) {
    co_await step.reach(holding(found), noPointer);
    co_return co_await deliver(&Element::select, found);
  }
  if (found->parent->is(Role::Combo)) co_return co_await selectInCombo(step, found->parent, path);
  co_await selectItem(step, locate);
}

Task<> setChecked(Step& step, bool checked) {
  const Locate checkable = [&](Finder& finder) {
    ElementPtr element = finder.one(step.target());
    if (!element->state(State::Checked)) throwNotActionable(*element, "cannot be ticked");
    return element;
  };
  ElementPtr element = co_await step.waitFor(checkable);
  const auto stateNow = [&] { return element->isIn(State::Partial) ? 1 : element->isIn(State::Checked) ? 2 : 0; };
  const auto isDone = [&] { return !element->exists() || stateNow() == (checked ? 2 : 0); };
  if (!isDone() && element->parent && element->parent->is(Role::Combo)) co_await openCombo(step, element->parent);
  // A box with three states may need two clicks.
  for (int clicks = 0; clicks < 3 && !isDone(); ++clicks) {
    element = co_await step.reach(checkable, checkBox);
    if (isDone()) break;
    const int before = stateNow();
    if (step.directly()) {
      co_await deliver(&Element::setChecked, element, checked);
    } else {
      co_await input().click();
    }
    // The app may ask first, and then the answer decides.
    const auto isAsking = [&] { return hindranceOf(*element).has_value(); };
    const bool changed =
        co_await step.waitUntil([&] { return !element->exists() || stateNow() != before || isAsking(); });
    if (element->exists() && isAsking()) co_return;
    if (!changed) break;
  }
  if (!isDone())
    throwNotActionable(*element, checked ? "stays unticked when it is clicked" : "stays ticked when it is clicked");
}

Task<> setExpanded(Step& step, bool expanded) {
  const ElementPtr item = co_await step.reach(step.target(), noPointer);
  if (!item->state(State::Expanded)) throwNotActionable(*item, "is not in a tree");
  if (item->isIn(State::Expanded) == expanded) co_return;
  if (item->reveal(Aim::Body)) co_await loop().settle();
  if (!step.directly() && !item->area(Aim::Expander).isEmpty()) {
    co_await step.reach(holding(item), expander);
    co_await input().click();
  }
  if (item->exists() && item->isIn(State::Expanded) != expanded)
    co_await deliver(&Element::setExpanded, item, expanded);
  const bool done =
      co_await step.waitUntil([&] { return !expanded || !item->exists() || item->isIn(State::Expanded); });
  if (!done) throwNotActionable(*item, "does not expand: it may have nothing under it");
}

Task<> setTo(Step& step) {
  const auto number = step.argument("value").as<double>();
  const Locate inRange = [&](Finder& finder) {
    ElementPtr element = finder.one(step.target());
    const std::optional<Range> range = element->range();
    if (!range) throw Failure(Reason::BadInput, describe(*element) + " holds no number; use `Type … into`");
    if (number >= range->minimum && number <= range->maximum) return element;
    throwNotActionable(
        *element, "goes from " + spell(range->minimum) + " to " + spell(range->maximum) + ", not to " + spell(number));
  };
  ElementPtr element = co_await step.waitFor(inRange);
  const std::optional<QString> keys = step.directly() ? std::nullopt : element->keysFor(number);
  if (keys) {
    element = co_await reachEditor(step, inRange);
    co_await deliver(&Element::selectAll, element);
    co_await typeInEditor(element, *keys);
    co_await deliver(&Element::commit, element);
  } else {
    element = co_await step.reach(inRange, body);
  }
  const auto isSet = [&] {
    return !element->exists() || qFuzzyCompare(element->value().toDouble() + 1e-9, number + 1e-9);
  };
  if (!isSet()) co_await deliver(&Element::setNumber, element, number);
  if (!isSet())
    throwNotActionable(*element, "takes " + element->value().toStdString() + " in place of " + spell(number));
}

ElementPtr topDialog(Screen& screen, bool forFiles) {
  const auto rank = [](const Element& dialog) {
    return std::pair(dialog.layer, dialog.window() == windows().active());
  };
  ElementPtr top;
  for (const ElementPtr& element : screen.all()) {
    if (!element->is(Role::Dialog) || (forFiles && !element->choosesFiles())) continue;
    if (!top || rank(*element) >= rank(*top)) top = element;
  }
  if (!top) throw Failure(Reason::NotFound, forFiles ? "no file dialog is open" : "no dialog is open");
  return top;
}

ElementPtr buttonOfTopDialog(Finder& finder, const QString& name) {
  const ElementPtr dialog = topDialog(finder.screen, false);
  const Wanted wanted(name);
  Elements buttons;
  QStringList offered;
  for (int i = dialog->first; i < dialog->last; ++i) {
    const ElementPtr& element = finder.screen.all()[i];
    if (!element->is(Role::Button)) continue;
    const Names names = finder.screen.namesOf(*element);
    if (!names.isEmpty()) offered.append(names.front());
    if (std::ranges::any_of(names, [&](const QString& own) { return wanted.matchesName(own); }))
      buttons.push_back(element);
  }
  if (!buttons.empty()) return finder.onlyOf(std::move(buttons), button(name.toStdString()).in(uit::dialog()));
  throw Failure(Reason::NotFound, describe(*dialog) + " has no button " + inQuotes(name),
                {"it has " + someOf(offered)});
}

Task<> answer(Step& step) {
  const Locate locate = [&](Finder& finder) { return buttonOfTopDialog(finder, step.text("button")); };
  const ElementPtr button = co_await step.reach(locate, body);
  co_await clickOrCall(step, button, &Element::click);
}

Task<> chooseFile(Step& step) {
  const QString path = QDir::cleanPath(QDir(QFile::decodeName(scratchFolder())).absoluteFilePath(step.text("path")));
  const Locate locate = [&](Finder& finder) {
    ElementPtr dialog = topDialog(finder.screen, true);
    dialog->vetFile(path);
    return dialog;
  };
  const ElementPtr dialog = co_await step.reach(locate, noPointer);
  co_await deliver(&Element::chooseFile, dialog, path);
}

Task<> cancelFileDialog(Step& step) {
  const ElementPtr dialog =
      co_await step.reach([](Finder& finder) { return topDialog(finder.screen, true); }, noPointer);
  co_await deliver(&Element::close, dialog);
}

int pixels(const Step& step, std::string_view name) {
  const Int value = step.argument(name).get<Int>();
  if (value < 0 || value > 16384)
    throw Failure(Reason::BadInput, "a size has a limit of 0 to 16384 pixels, not " + spell(value));
  return static_cast<int>(value);
}

Task<> resizeWindow(Step& step) {
  const QSize size(pixels(step, "width"), pixels(step, "height"));
  const ElementPtr window = co_await step.reach(step.target(), noPointer);
  co_await deliver(&Element::resize, window, size);
  co_await loop().settle();
  const bool resized = co_await step.waitUntil([&] { return window->rect().size() == size; });
  if (resized) co_return;
  const QSize taken = window->rect().size();
  throwNotActionable(*window, "takes the size " + spell(taken.width()) + " × " + spell(taken.height()) + " instead");
}

Task<> resizeColumn(Step& step) {
  const QSize size(pixels(step, "width"), pixels(step, "width"));
  const ElementPtr header = co_await step.reach(step.target(), body);
  co_await deliver(&Element::resize, header, size);
}

Task<> closeElement(Step& step) {
  if (step.target().parts.front().role == Role::Tab) {
    co_await step.reach(step.target(), closeButton);
    co_return co_await input().click();
  }
  const ElementPtr element = co_await step.reach(step.target(), noPointer);
  co_await deliver(&Element::close, element);
}

}  // namespace

Task<> selectInCombo(Step& step, ElementPtr combo, Target path) {
  const Locate locate = [&](Finder& finder) { return selectable(itemOf(finder, *combo, path)); };
  co_await step.waitFor(locate);
  if (!step.directly()) co_await openCombo(step, combo);
  const ElementPtr choice = co_await step.reach(locate, body);
  co_await clickOrCall(step, choice, &Element::select);
}

void addControlVerbs(Verbs& verbs) {
  verbs.insert({{"select", selectIn},
                {"tick", +[](Step& step) { return setChecked(step, true); }},
                {"untick", +[](Step& step) { return setChecked(step, false); }},
                {"expand", +[](Step& step) { return setExpanded(step, true); }},
                {"collapse", +[](Step& step) { return setExpanded(step, false); }},
                {"setTo", setTo},
                {"answer", answer},
                {"chooseFile", chooseFile},
                {"cancelFileDialog", cancelFileDialog},
                {"resizeWindow", resizeWindow},
                {"resizeColumn", resizeColumn},
                {"close", closeElement}});
}

}  // namespace uit::probe
