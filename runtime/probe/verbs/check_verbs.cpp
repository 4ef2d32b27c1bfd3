// The checks and reads of what is on screen.
#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>
#include <algorithm>

#include "runtime/probe/core/naming.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/verbs/verbs.h"

namespace uit::probe {
namespace {

constexpr qsizetype longestSeen = 2000;

std::string seenText(const QString& text) {
  return inQuotes(text.size() > longestSeen ? text.left(longestSeen) + u'…' : text);
}

Value expectText(bool holds, const Step& step, const Element& element, const std::string& problem,
                 const std::string& expected, const QString& seen) {
  if (holds) return {};
  const std::string message = spell(step.target()) + " " + problem;
  if (element.is(Role::Password)) throw Failure(Reason::CheckFailed, message, {"a password's content is never shown"});
  throw Failure::mismatch(message, expected, seenText(seen));
}

Value exists(Step& step, Finder& finder) {
  const Elements found = finder.all(step.target());
  if (found.empty()) finder.throwNotFound(step.target());
  noteFound(found.front());
  return {};
}

Value doesNotExist(Step& step, Finder& finder) {
  const Elements found = finder.all(step.target());
  if (found.empty() && !finder.log.incomplete) return {};
  if (found.empty())
    throw Failure(Reason::CheckFailed, spell(step.target()) + " may yet come: the model is still fetching rows");
  noteFound(found.front());
  throw Failure::mismatch(spell(step.target()) + " exists", "no match",
                          found.size() == 1 ? "1 match" : std::to_string(found.size()) + " matches");
}

Value shows(Step& step, Finder& finder) {
  const ElementPtr element = subject(step, finder);
  const QString seen = element->text();
  const QString wanted = step.text("text");
  return expectText(asRead(seen) == asRead(wanted), step, *element, "shows other text", inQuotes(wanted), seen);
}

// In a dialog a person reads more than its title.
QString readableText(const Element& element, Screen& screen) {
  constexpr Roles holders{Role::Dialog, Role::Window, Role::Popup, Role::Section, Role::Statusbar};
  QStringList lines{element.text()};
  for (int i = element.first; holders.has(element.role) && i < element.last; ++i) {
    if (screen.all()[i]->role == Role::Label) lines.append(screen.all()[i]->text());
  }
  lines.removeAll(QString());
  lines.removeDuplicates();
  return lines.join(u'\n');
}

template <bool wanted>
Value contains(Step& step, Finder& finder) {
  const ElementPtr element = subject(step, finder);
  const QString seen = readableText(*element, finder.screen);
  const QString text = step.text("text");
  return expectText(asRead(seen).contains(asRead(text)) == wanted, step, *element,
                    wanted ? "does not contain that text" : "contains that text",
                    (wanted ? "text with " : "text without ") + inQuotes(text), seen);
}

Value matchesPattern(Step& step, Finder& finder) {
  const QRegularExpression pattern(step.text("pattern"), QRegularExpression::UseUnicodePropertiesOption);
  if (!pattern.isValid()) {
    throw Failure(Reason::BadInput,
                  inQuotes(pattern.pattern()) + " is not a regular expression: " + pattern.errorString().toStdString());
  }
  const ElementPtr element = subject(step, finder);
  const QString seen = readableText(*element, finder.screen);
  return expectText(seen.contains(pattern) || asRead(seen).contains(pattern), step, *element, "does not match",
                    "a match of " + inQuotes(pattern.pattern()), seen);
}

Value hasValue(Step& step, Finder& finder) {
  const ElementPtr element = subject(step, finder);
  const QString seen = element->value();
  const QString wanted = step.text("value");
  bool isNumber = false;
  // 12.5 and 12.50 are one value.
  const bool sameNumber = element->range() && wanted.toDouble(&isNumber) == seen.toDouble() && isNumber;
  return expectText(sameNumber || asRead(seen) == asRead(wanted), step, *element, "has another value", inQuotes(wanted),
                    seen);
}

Value hasTooltip(Step& step, Finder& finder) {
  const ElementPtr element = subject(step, finder);
  QString seen = element->tooltip();
  for (int i = element->first; i < element->last && seen.isEmpty() && !element->isGroup(); ++i) {
    if (finder.screen.all()[i]->role == Role::Element || finder.screen.all()[i]->role == Role::Label)
      seen = finder.screen.all()[i]->tooltip();
  }
  if (asRead(seen) == asRead(step.text("tooltip"))) return {};
  throw Failure::mismatch(spell(step.target()) + " has another tooltip", inQuotes(step.text("tooltip")),
                          seenText(seen));
}

bool isHidden(Step& step, Finder& finder) {
  if (step.target().parts.front().role == Role::Object)
    return subject(step, finder)->object()->property("visible") == false;
  if (!finder.all(step.target()).empty()) return false;
  if (Finder(Finder::Terse, Screen::HiddenToo).all(step.target()).empty()) finder.throwNotFound(step.target());
  return true;
}

bool isInState(Step& step, Finder& finder, const QString& word) {
  if (word == "hidden") return isHidden(step, finder);
  static const QHash<QString, std::pair<State, bool>> states{
      {"enabled", {State::Enabled, true}},   {"disabled", {State::Enabled, false}},
      {"focused", {State::Focused, true}},   {"selected", {State::Selected, true}},
      {"checked", {State::Checked, true}},   {"partial", {State::Partial, true}},
      {"readonly", {State::Readonly, true}}, {"editable", {State::Readonly, false}},
      {"expanded", {State::Expanded, true}}};
  if (!states.contains(word)) throw Failure(Reason::BadInput, inQuotes(word) + " is not a state");
  const auto [state, wanted] = states[word];
  return subject(step, finder)->state(state) == wanted;
}

template <bool wanted>
Value is(Step& step, Finder& finder) {
  const QString word = step.text("state");
  if (isInState(step, finder, word) == wanted) return {};
  const std::string yes = word.toStdString();
  const std::string no = "not " + yes;
  throw Failure::mismatch(spell(step.target()) + " is " + (wanted ? no : yes), wanted ? yes : no, wanted ? no : yes);
}

QList<Entry> entriesOf(Step& step, Finder& finder) {
  const ElementPtr element = subject(step, finder);
  if (auto entries = element->entries()) return std::move(*entries);
  throw Failure(Reason::BadInput, describe(*element) + " has no items");
}

Value hasSelected(Step& step, Finder& finder) {
  QStringList selected;
  QStringList inexact = step.texts("items");
  for (const Entry& entry : entriesOf(step, finder)) {
    if (entry.selected) selected.append(entry.text);
    inexact.removeAll(entry.text);
  }
  // As in a target, of "5" and "<5" each can be had.
  const auto sorted = [&](QStringList texts) {
    if (!inexact.isEmpty()) std::ranges::transform(texts, texts.begin(), tidyName);
    texts.sort();
    return texts;
  };
  if (sorted(selected) == sorted(step.texts("items"))) return {};
  throw Failure::mismatch(spell(step.target()) + " has another selection", spell(step.argument("items")),
                          selected.isEmpty() ? "[]" : "[" + someOf(selected) + "]");
}

Value hasPositionsSelected(Step& step, Finder& finder) {
  const QList<Entry> entries = entriesOf(step, finder);
  std::vector<Int> selected;
  for (qsizetype i = 0; i < entries.size(); ++i) {
    if (entries[i].selected) selected.push_back(i + 1);
  }
  auto wanted = step.argument("positions").as<std::vector<Int>>();
  std::ranges::sort(wanted);
  if (selected == wanted) return {};
  throw Failure::mismatch(spell(step.target()) + " has other rows selected", spell(wanted), spell(selected));
}

Value rowCount(Step& step, Finder& finder) { return Int{subject(step, finder)->entryCount()}; }

Value expectRows(Step& step, Finder& finder, const std::string& bound, bool (*holds)(Int, Int)) {
  const Int seen = rowCount(step, finder).get<Int>();
  const Int wanted = step.argument("count").get<Int>();
  if (holds(seen, wanted)) return {};
  const auto rows = [](Int count) { return std::to_string(count) + (count == 1 ? " row" : " rows"); };
  throw Failure::mismatch(spell(step.target()) + " has " + rows(seen), bound + rows(wanted), rows(seen));
}

Value hasRows(Step& step, Finder& finder) {
  return expectRows(step, finder, "", [](Int seen, Int wanted) { return seen == wanted; });
}

Value hasAtLeastRows(Step& step, Finder& finder) {
  return expectRows(step, finder, "at least ", [](Int seen, Int wanted) { return seen >= wanted; });
}

Value hasAtMostRows(Step& step, Finder& finder) {
  return expectRows(step, finder, "at most ", [](Int seen, Int wanted) { return seen <= wanted; });
}

Value clipboardHolds(Step& step, Finder& /*finder*/) {
  const QString seen = QGuiApplication::clipboard()->text();
  if (seen == step.text("text")) return {};
  throw Failure::mismatch("the clipboard holds other text", inQuotes(step.text("text")), seenText(seen));
}

Value textOf(Step& step, Finder& finder) { return subject(step, finder)->text().toStdString(); }
Value valueOf(Step& step, Finder& finder) { return subject(step, finder)->value().toStdString(); }

Value itemsOf(Step& step, Finder& finder) {
  List texts;
  for (const Entry& entry : entriesOf(step, finder)) texts.emplace_back(entry.text.toStdString());
  return texts;
}

Value columnValues(Step& step, Finder& finder) {
  const Wanted wanted(step.text("column"));
  const auto position = [&](const ElementPtr& view) {
    const QStringList names = view->columnNames();
    const auto found = std::ranges::find_if(names, [&](const QString& name) { return wanted.matchesText(name); });
    return found == names.end() ? -1 : found - names.begin();
  };
  // Of two tables, the one with that column is meant.
  Elements views = finder.all(step.target());
  QStringList columns;
  for (const ElementPtr& view : views) columns += view->columnNames();
  if (std::erase_if(views, [&](const ElementPtr& view) { return position(view) < 0; }) > 0 && views.empty()) {
    throw Failure(Reason::NotFound, spell(step.target()) + " has no column " + inQuotes(wanted.text()),
                  {"the columns are " + someOf(columns)});
  }
  const ElementPtr view = finder.onlyOf(std::move(views), step.target());
  List texts;
  for (const QString& text : view->columnValues(position(view))) texts.emplace_back(text.toStdString());
  return texts;
}

}  // namespace

ElementPtr subject(Step& step, Finder& finder) {
  ElementPtr element = finder.one(step.target());
  noteFound(element);
  return element;
}

void addCheckVerbs(Verbs& verbs) {
  verbs.insert({{"exists", exists},
                {"doesNotExist", doesNotExist},
                {"shows", shows},
                {"contains", contains<true>},
                {"doesNotContain", contains<false>},
                {"matches", matchesPattern},
                {"is", is<true>},
                {"isNot", is<false>},
                {"hasValue", hasValue},
                {"hasTooltip", hasTooltip},
                {"hasSelected", hasSelected},
                {"hasPositionsSelected", hasPositionsSelected},
                {"hasRows", hasRows},
                {"hasAtLeastRows", hasAtLeastRows},
                {"hasAtMostRows", hasAtMostRows},
                {"clipboardHolds", clipboardHolds},
                {"textOf", textOf},
                {"valueOf", valueOf},
                {"rowCount", rowCount},
                {"columnValues", columnValues},
                {"itemsOf", itemsOf}});
}

}  // namespace uit::probe
