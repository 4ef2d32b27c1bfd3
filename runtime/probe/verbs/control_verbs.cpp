// Acts that leave a control, a dialog or a window in some state.
#include <algorithm>

#include "runtime/probe/core/file_choice.h"
#include "runtime/probe/core/input.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/transit.h"
#include "runtime/probe/core/web_pages.h"
#include "runtime/probe/core/windows.h"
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
  QStringList texts = entryTextsOf(owner);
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

Task<> selectItem(Request& request, Locate locate) {
  const ElementPtr item = co_await request.reach(locate, body);
  const auto* selection = item->as<Selects>();
  if (item->isIn(State::Selected) && selection && selection->clickUnselects()) co_return;
  co_await clickOrCall(request, item, direct::select);
}

Task<> openCombo(Request& request, ElementPtr combo) {
  if (const auto* gradual = combo->as<OpensGradually>()) {
    const bool isAtRest = co_await request.waitUntil([&] { return !gradual->isOpeningOrClosing(); });
    if (!isAtRest) throwNotActionable(*combo, "has a popup that is still opening or closing");
  }
  if (combo->isIn(State::Expanded)) co_return;
  co_await request.reach(holding(combo), comboArrow);
  co_await input().click();
}

// Some apps fill a combo only as it opens.
Task<> openIfItLacks(Request& request, Target path) {
  if (request.directly() || request.target().parts.front().role != Role::Combo) co_return;
  const Locate locate = [&](Finder& finder) {
    return finder.all(path.in(request.target()), true).empty() ? finder.one(request.target()) : nullptr;
  };
  const ElementPtr lacking = co_await request.waitFor(locate);
  if (lacking && entryCountOf(*lacking) <= 1) co_await openCombo(request, lacking);
}

Task<> selectIn(Request& request) {
  const Target path = item(request.argument("item").as<Path>());
  if (path.parts.front().path.empty()) throw Failure(Reason::BadInput, "the item's path is empty");
  const Locate locate = [&](Finder& finder) { return selectable(itemToSelect(finder, path, request.target())); };
  if (request.target().parts.front().role == Role::Cell) {
    const ElementPtr editor = co_await reachEditor(request, locating(request.target()));
    const ElementPtr cell = lastFound();
    if (!editor->is(Role::Combo)) throwNotActionable(*cell, "has no combo for an editor");
    co_await selectInCombo(request, editor, path);
    if (cell->exists() && editorOf(*cell)) co_await deliver(direct::commitEditor, cell);
    co_return;
  }
  co_await openIfItLacks(request, path);
  const ElementPtr found = co_await request.waitFor(locate);
  if (const auto* selection = found->as<Selects>(); selection && !selection->clickSelects()) {
    co_await request.reach(holding(found), noPointer);
    co_return co_await deliver(direct::select, found);
  }
  if (found->parent->is(Role::Combo)) co_return co_await selectInCombo(request, found->parent, path);
  co_await selectItem(request, locate);
}

Task<> clickUntilChecked(Request& request, bool checked) {
  const Locate checkable = [&](Finder& finder) {
    ElementPtr element = finder.one(request.target());
    if (!element->state(State::Checked)) throwNotActionable(*element, "cannot be ticked");
    return element;
  };
  ElementPtr element = co_await request.waitFor(checkable);
  const auto stateNow = [&] {
    return element->isIn(State::Partial)   ? Qt::PartiallyChecked
           : element->isIn(State::Checked) ? Qt::Checked
                                           : Qt::Unchecked;
  };
  const auto isDone = [&] { return !element->exists() || stateNow() == (checked ? Qt::Checked : Qt::Unchecked); };
  if (!isDone() && element->parent && element->parent->is(Role::Combo)) co_await openCombo(request, element->parent);
  // A box with three states may need two clicks.
  for (int clicks = 0; clicks < 3 && !isDone(); ++clicks) {
    element = co_await request.reach(checkable, checkBox);
    if (isDone()) break;
    const Qt::CheckState before = stateNow();
    if (request.directly()) {
      co_await deliver(direct::setChecked, element, checked);
    } else {
      co_await input().click();
    }
    // The app may ask first, and then the answer decides.
    const auto isAsking = [&] { return hindranceOf(*element).has_value(); };
    const bool changed =
        co_await request.waitUntil([&] { return !element->exists() || stateNow() != before || isAsking(); });
    if (element->exists() && isAsking()) co_return;
    if (!changed) break;
  }
  if (!isDone())
    throwNotActionable(*element, checked ? "stays unticked when it is clicked" : "stays ticked when it is clicked");
}

// A cell may have a check box only while it is edited.
Task<> setChecked(Request& request, bool checked) {
  if (request.target().parts.front().role != Role::Cell) co_return co_await clickUntilChecked(request, checked);
  const ElementPtr cell = co_await request.waitFor(locating(request.target()));
  const std::optional<bool> before = cell->state(State::Checked);
  const auto* data = cell->as<HasModelData>();
  const bool drawsBox = !data || data->modelCells().value(0).data(Qt::CheckStateRole).isValid();
  if (drawsBox || before == checked || editorOf(*cell) || cell->isIn(State::Readonly) ||
      !cell->object()->isWidgetType())
    co_return co_await clickUntilChecked(request, checked);

  co_await reachEditor(request, holding(cell));
  if (cell->area(Aim::CheckBox).isEmpty()) {
    co_await input().tap(Qt::Key_Escape);
    throwNotActionable(*cell, "cannot be ticked: its editor has no check box");
  }
  co_await clickUntilChecked(request, checked);
  if (cell->exists() && editorOf(*cell)) co_await deliver(direct::commitEditor, cell);
}

Task<> setExpanded(Request& request, bool expanded) {
  const ElementPtr item = co_await request.reach(request.target(), noPointer);
  if (!item->state(State::Expanded)) throwNotActionable(*item, "is not in a tree");
  if (item->isIn(State::Expanded) == expanded) co_return;
  if (item->reveal(Aim::Body)) co_await loop().settle();
  if (!request.directly() && !item->area(Aim::Expander).isEmpty()) {
    co_await request.reach(holding(item), expander);
    co_await input().click();
  }
  if (item->exists() && item->isIn(State::Expanded) != expanded) co_await deliver(direct::setExpanded, item, expanded);
  const bool done =
      co_await request.waitUntil([&] { return !item->exists() || item->isIn(State::Expanded) == expanded; });
  if (!done)
    throwNotActionable(*item, expanded ? "does not expand: it may have nothing under it" : "does not collapse");
}

Task<> setTo(Request& request) {
  const auto number = request.argument("value").as<double>();
  const Locate inRange = [&](Finder& finder) {
    ElementPtr element = finder.one(request.target());
    const auto* bounded = element->as<HasRange>();
    if (!bounded) throw Failure(Reason::BadInput, describe(*element) + " holds no number; use `Type … into`");
    const Range range = bounded->range();
    if (number >= range.minimum && number <= range.maximum) return element;
    throwNotActionable(
        *element, "goes from " + spell(range.minimum) + " to " + spell(range.maximum) + ", not to " + spell(number));
  };
  ElementPtr element = co_await request.waitFor(inRange);
  const SetsNumber* setter = request.directly() ? nullptr : element->as<SetsNumber>();
  const std::optional<QString> keys = setter ? setter->keysFor(number) : std::nullopt;
  if (keys) {
    element = co_await reachEditor(request, inRange);
    co_await deliver(direct::selectAll, element);
    co_await typeInEditor(element, *keys);
    co_await deliver(direct::commitText, element);
  } else {
    element = co_await request.reach(inRange, body);
  }
  const auto isSet = [&] {
    if (!element->exists()) return true;
    const std::optional<double> held = numberIn(valueOf(*element));
    return held && qFuzzyCompare(*held + 1e-9, number + 1e-9);
  };
  if (!isSet()) co_await deliver(direct::setNumber, element, number);
  co_await readWebPages();
  if (!isSet())
    throwNotActionable(*element, "takes " + valueOf(*element).toStdString() + " in place of " + spell(number));
}

ElementPtr topDialog(Screen& screen, bool forFiles) {
  const auto rank = [](const Element& dialog) {
    return std::pair(dialog.layer, dialog.window() == windows().active());
  };
  // A dialog in a web page counts only if the app has none of its own.
  if (!forFiles && std::ranges::none_of(screen.all(), [](const ElementPtr& each) { return each->is(Role::Dialog); }))
    screen.late();
  ElementPtr top;
  for (const ElementPtr& element : screen.all()) {
    if (!element->is(Role::Dialog) || (forFiles && !element->as<ChoosesFiles>())) continue;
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

Task<> answer(Request& request) {
  const Locate locate = [&](Finder& finder) { return buttonOfTopDialog(finder, request.text("button")); };
  const ElementPtr button = co_await request.reach(locate, body);
  co_await clickOrCall(request, button, direct::click);
}

Task<> chooseFiles(Request& request) {
  const QStringList paths =
      request.has("paths") ? filesOf(request.texts("paths")) : QStringList(pathInScratch(request.text("path")));
  const Locate locate = [&](Finder& finder) {
    ElementPtr dialog = topDialog(finder.screen, true);
    if (paths.size() > 1 && !dialog->as<ChoosesSeveralFiles>())
      throw Failure(Reason::BadInput, describe(*dialog) + " takes one file");
    for (const QString& path : paths) dialog->as<ChoosesFiles>()->vetFile(path);
    return dialog;
  };
  const ElementPtr dialog = co_await request.reach(locate, noPointer);
  if (paths.size() == 1) co_return co_await deliver(direct::chooseFile, dialog, paths.first());
  co_await deliver(&ChoosesSeveralFiles::chooseFiles, std::dynamic_pointer_cast<ChoosesSeveralFiles>(dialog), paths);
}

Task<> cancelFileDialog(Request& request) {
  const ElementPtr dialog =
      co_await request.reach([](Finder& finder) { return topDialog(finder.screen, true); }, noPointer);
  co_await deliver(direct::close, dialog);
}

int pixels(const Request& request, std::string_view name) {
  const Int value = request.argument(name).get<Int>();
  if (value < 0 || value > 16384)
    throw Failure(Reason::BadInput, "a size has a limit of 0 to 16384 pixels, not " + spell(value));
  return static_cast<int>(value);
}

Task<> resizeWindow(Request& request) {
  const QSize size(pixels(request, "width"), pixels(request, "height"));
  const ElementPtr window = co_await request.reach(request.target(), noPointer);
  co_await deliver(direct::resize, window, size);
  co_await loop().settle();
  const bool resized = co_await request.waitUntil([&] { return window->rect().size() == size; });
  if (resized) co_return;
  const QSize taken = window->rect().size();
  throwNotActionable(*window, "takes the size " + spell(taken.width()) + " × " + spell(taken.height()) + " instead");
}

Task<> resizeColumn(Request& request) {
  const QSize size(pixels(request, "width"), pixels(request, "width"));
  const ElementPtr header = co_await request.reach(request.target(), body);
  co_await deliver(direct::resize, header, size);
}

Task<> closeElement(Request& request) {
  if (request.target().parts.front().role == Role::Tab) {
    co_await request.reach(request.target(), closeButton);
    co_return co_await input().click();
  }
  const ElementPtr element = co_await request.reach(request.target(), noPointer);
  co_await deliver(direct::close, element);
}

}  // namespace

Task<> selectInCombo(Request& request, ElementPtr combo, Target path) {
  const Locate locate = [&](Finder& finder) { return selectable(itemOf(finder, *combo, path)); };
  co_await request.waitFor(locate);
  if (!request.directly()) co_await openCombo(request, combo);
  const ElementPtr choice = co_await request.reach(locate, body);
  co_await clickOrCall(request, choice, direct::select);
}

void addControlVerbs(Verbs& verbs) {
  verbs.insert({{"select", selectIn},
                {"tick", +[](Request& request) { return setChecked(request, true); }},
                {"untick", +[](Request& request) { return setChecked(request, false); }},
                {"expand", +[](Request& request) { return setExpanded(request, true); }},
                {"collapse", +[](Request& request) { return setExpanded(request, false); }},
                {"setTo", setTo},
                {"answer", answer},
                {"chooseFile", chooseFiles},
                {"chooseFiles", chooseFiles},
                {"cancelFileDialog", cancelFileDialog},
                {"resizeWindow", resizeWindow},
                {"resizeColumn", resizeColumn},
                {"close", closeElement}});
}

}  // namespace uit::probe
