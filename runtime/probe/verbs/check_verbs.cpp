// The checks and reads of what is on screen.
#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>
#include <algorithm>

#include "runtime/probe/core/absence.h"
#include "runtime/probe/core/naming.h"
#include "runtime/probe/core/sight.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/translations.h"
#include "runtime/probe/core/web_pages.h"
#include "runtime/probe/verbs/verbs.h"

namespace uit::probe {
namespace {

constexpr qsizetype longestSeen = 2000;

// Enough of it to hold the place where it differs from what was expected.
std::string seenText(const QString& text, const std::string& expected = {}) {
  const qsizetype length = longestSeen + std::ssize(expected);
  return inQuotes(text.size() > length ? text.left(length) + u'…' : text);
}

bool readsAs(const QString& seen, const QString& wanted) {
  return holdsInAnyLanguage(seen, [&](const QString& text) { return asRead(text) == asRead(wanted); });
}

[[noreturn]] void throwOtherText(const std::string& message, const std::string& expected, const QString& seen) {
  Failure failure = Failure::mismatch(message, expected, seenText(seen, expected));
  if (const QString source = sourceTextOf(seen); source != seen)
    failure.notes.push_back("in the source language that is " + seenText(source));
  throw Failure(std::move(failure));
}

Value expectText(bool holds, const Request& request, const Element& element, const std::string& problem,
                 const std::string& expected, const QString& seen) {
  if (holds) return {};
  const std::string message = spell(request.target()) + " " + problem;
  if (element.is(Role::Password)) throw Failure(Reason::CheckFailed, message, {"a password's content is never shown"});
  throwOtherText(message, expected, seen);
}

Value exists(Request& request, Finder& finder) {
  const Elements found = finder.all(request.target());
  if (found.empty()) finder.throwNotFound(request.target());
  noteFound(found.front());
  return {};
}

Value doesNotExist(Request& request, Finder& finder) {
  const Elements found = finder.all(request.target());
  if (found.empty()) expectRead(finder.log.unread.get());
  if (found.empty() && !finder.log.incomplete) {
    noteNegativeCheck();
    noteCauseOfAbsence(finder, request.target());
    return {};
  }
  if (found.empty())
    throw Failure(Reason::CheckFailed, spell(request.target()) + " may yet come: the model is still fetching rows");
  noteFound(found.front());
  throw Failure::mismatch(spell(request.target()) + " exists", "no match",
                          found.size() == 1 ? "1 match" : std::to_string(found.size()) + " matches");
}

Value shows(Request& request, Finder& finder) {
  const ElementPtr element = subject(request, finder);
  const QString seen = shownTextOf(*element);
  const QString wanted = request.text("text");
  return expectText(readsAs(seen, wanted), request, *element, "shows other text", inQuotes(wanted), seen);
}

// Paints only if what the app's objects say does not satisfy the search.
QString readableText(const ElementPtr& element, Screen& screen, const std::function<bool(const QString&)>& isFound) {
  QString told = readableTextOf(element, screen, Reading::Model);
  if (isFound(told) || element->as<PaintsText>()) return told;
  QString all = readableTextOf(element, screen, Reading::All);
  if (!needsWebPages() || isFound(all)) return all;
  for (const ElementPtr& inner : screen.withDescendants(element, Screen::LateToo)) expectRead(inner.get());
  return all;
}

template <bool wanted>
Value contains(Request& request, Finder& finder) {
  const ElementPtr element = subject(request, finder);
  const QString text = request.text("text");
  if (!wanted) noteNegativeCheck();
  const auto isFound = [&](const QString& seen) {
    return holdsInAnyLanguage(seen, [&](const QString& reading) { return asRead(reading).contains(asRead(text)); });
  };
  const QString seen = readableText(element, finder.screen, isFound);
  return expectText(isFound(seen) == wanted, request, *element,
                    wanted ? "does not contain that text" : "contains that text",
                    (wanted ? "text with " : "text without ") + inQuotes(text), seen);
}

// A search that PCRE2 gives up is neither a match nor none.
bool hasMatch(const QString& text, const QRegularExpression& pattern) {
  const QRegularExpressionMatch match = pattern.match(text);
  if (match.isValid()) return match.hasMatch();
  throw Failure(Reason::BadInput, "cannot tell whether the text matches " + inQuotes(pattern.pattern()),
                {text.isValidUtf16() ? "the search went past PCRE2's limits; nested repeats, as in (a+)+, do that"
                                     : "the text has half of a surrogate pair, which PCRE2 refuses"});
}

Value matchesPattern(Request& request, Finder& finder) {
  const QRegularExpression pattern(request.text("pattern"), QRegularExpression::UseUnicodePropertiesOption);
  if (!pattern.isValid()) {
    throw Failure(Reason::BadInput,
                  inQuotes(pattern.pattern()) + " is not a regular expression: " + pattern.errorString().toStdString());
  }
  const ElementPtr element = subject(request, finder);
  const auto fits = [&](const QString& text) { return hasMatch(text, pattern) || hasMatch(asRead(text), pattern); };
  const auto isFound = [&](const QString& seen) { return holdsInAnyLanguage(seen, fits); };
  const QString seen = readableText(element, finder.screen, isFound);
  return expectText(isFound(seen), request, *element, "does not match", "a match of " + inQuotes(pattern.pattern()),
                    seen);
}

Value hasValue(Request& request, Finder& finder) {
  const ElementPtr element = subject(request, finder);
  const QString seen = valueOf(*element);
  const QString wanted = request.text("value");
  // 12.5 and 12.50 are one value.
  const bool sameNumber = element->as<HasRange>() && numberIn(wanted) && numberIn(wanted) == numberIn(seen);
  return expectText(sameNumber || readsAs(seen, wanted), request, *element, "has another value", inQuotes(wanted),
                    seen);
}

Value hasTooltip(Request& request, Finder& finder) {
  const ElementPtr element = subject(request, finder);
  QString seen = element->tooltip();
  for (int i = element->first; i < element->last && seen.isEmpty() && !element->isGroup(); ++i) {
    if (finder.screen.all()[i]->role == Role::Element || finder.screen.all()[i]->role == Role::Label)
      seen = finder.screen.all()[i]->tooltip();
  }
  if (readsAs(seen, request.text("tooltip"))) return {};
  throwOtherText(spell(request.target()) + " has another tooltip", inQuotes(request.text("tooltip")), seen);
}

bool isHidden(Request& request, Finder& finder) {
  if (request.target().parts.front().role == Role::Object)
    return subject(request, finder)->object()->property("visible") == false;
  if (!finder.all(request.target()).empty()) return false;
  expectRead(finder.log.unread.get());
  if (Finder(Finder::Terse, Screen::HiddenToo).all(request.target()).empty()) finder.throwNotFound(request.target());
  return true;
}

bool isInState(Request& request, Finder& finder, const QString& word) {
  if (word == "hidden") return isHidden(request, finder);
  if (word == "truncated") {
    const ElementPtr element = subject(request, finder);
    if (const std::optional<bool> truncated = isTruncated(element, finder.screen)) return *truncated;
    element->lacks("tell whether its text is truncated");
  }
  static const QHash<QString, std::pair<State, bool>> states{
      {"enabled", {State::Enabled, true}},   {"disabled", {State::Enabled, false}},
      {"focused", {State::Focused, true}},   {"selected", {State::Selected, true}},
      {"checked", {State::Checked, true}},   {"partial", {State::Partial, true}},
      {"readonly", {State::Readonly, true}}, {"editable", {State::Readonly, false}},
      {"expanded", {State::Expanded, true}}};
  if (!states.contains(word)) throw Failure(Reason::BadInput, inQuotes(word) + " is not a state");
  const auto [state, wanted] = states[word];
  const ElementPtr element = subject(request, finder);
  const std::optional<bool> seen = element->state(state);
  if (!seen) noteEmptyLook(describe(*element) + " cannot be " + word.toStdString());
  return seen == wanted;
}

template <bool wanted>
Value is(Request& request, Finder& finder) {
  const QString word = request.text("state");
  if (!wanted) noteNegativeCheck();
  if (isInState(request, finder, word) == wanted) return {};
  const std::string yes = word.toStdString();
  const std::string no = "not " + yes;
  throw Failure::mismatch(spell(request.target()) + " is " + (wanted ? no : yes), wanted ? yes : no, wanted ? no : yes);
}

QList<Entry> entriesOf(Request& request, Finder& finder) {
  const ElementPtr element = subject(request, finder);
  if (auto* rows = element->as<HasRows>()) return rows->entries();
  throw Failure(Reason::BadInput, describe(*element) + " has no items");
}

Value hasSelected(Request& request, Finder& finder) {
  QStringList selected;
  QStringList inexact = request.texts("items");
  for (const Entry& entry : entriesOf(request, finder)) {
    if (entry.selected) selected.append(entry.text);
    inexact.removeAll(entry.text);
  }
  // As in a target, of "5" and "<5" each can be had.
  const auto sorted = [&](QStringList texts) {
    if (!inexact.isEmpty()) std::ranges::transform(texts, texts.begin(), tidyName);
    texts.sort();
    return texts;
  };
  const QStringList wanted = sorted(request.texts("items"));
  QStringList inScript = selected;
  for (QString& text : inScript) {
    const QStringList readings = QStringList{text} + sourceTextsOf(text);
    const auto named =
        std::ranges::find_if(readings, [&](const QString& one) { return wanted.contains(sorted({one}).first()); });
    if (named != readings.end()) text = *named;
  }
  if (sorted(inScript) == wanted) return {};
  throw Failure::mismatch(spell(request.target()) + " has another selection", spell(request.argument("items")),
                          selected.isEmpty() ? "[]" : "[" + someOf(selected) + "]");
}

Value hasPositionsSelected(Request& request, Finder& finder) {
  const QList<Entry> entries = entriesOf(request, finder);
  std::vector<Int> selected;
  for (qsizetype i = 0; i < entries.size(); ++i) {
    if (entries[i].selected) selected.push_back(i + 1);
  }
  auto wanted = request.argument("positions").as<std::vector<Int>>();
  std::ranges::sort(wanted);
  if (selected == wanted) return {};
  throw Failure::mismatch(spell(request.target()) + " has other rows selected", spell(wanted), spell(selected));
}

Value rowCount(Request& request, Finder& finder) { return Int{entryCountOf(*subject(request, finder))}; }

Value expectRows(Request& request, Finder& finder, const std::string& bound, bool (*holds)(Int, Int)) {
  const Int seen = rowCount(request, finder).get<Int>();
  const Int wanted = request.argument("count").get<Int>();
  if (holds(seen, wanted)) return {};
  const auto rows = [](Int count) { return std::to_string(count) + (count == 1 ? " row" : " rows"); };
  throw Failure::mismatch(spell(request.target()) + " has " + rows(seen), bound + rows(wanted), rows(seen));
}

Value hasRows(Request& request, Finder& finder) {
  return expectRows(request, finder, "", [](Int seen, Int wanted) { return seen == wanted; });
}

Value hasAtLeastRows(Request& request, Finder& finder) {
  return expectRows(request, finder, "at least ", [](Int seen, Int wanted) { return seen >= wanted; });
}

Value hasAtMostRows(Request& request, Finder& finder) {
  return expectRows(request, finder, "at most ", [](Int seen, Int wanted) { return seen <= wanted; });
}

Value clipboardHolds(Request& request, Finder& /*finder*/) {
  const QString seen = QGuiApplication::clipboard()->text();
  if (seen == request.text("text")) return {};
  throw Failure::mismatch("the clipboard holds other text", inQuotes(request.text("text")),
                          seenText(seen, inQuotes(request.text("text"))));
}

Value readText(Request& request, Finder& finder) { return shownTextOf(*subject(request, finder)).toStdString(); }
Value readValue(Request& request, Finder& finder) { return valueOf(*subject(request, finder)).toStdString(); }

Value itemsOf(Request& request, Finder& finder) {
  List texts;
  const ElementPtr element = subject(request, finder);
  auto* rows = element->as<HasRows>();
  if (const std::optional<QStringList> painted = rows ? rows->paintedEntries() : std::nullopt) {
    for (const QString& text : *painted) texts.emplace_back(text.toStdString());
    return texts;
  }
  for (const Entry& entry : entriesOf(request, finder)) texts.emplace_back(entry.text.toStdString());
  return texts;
}

Value columnValues(Request& request, Finder& finder) {
  const Wanted wanted(request.text("column"));
  const auto position = [&](const ElementPtr& view) {
    const QStringList names = columnNamesOf(*view);
    const auto found = std::ranges::find_if(names, [&](const QString& name) { return wanted.matchesText(name); });
    return found == names.end() ? -1 : found - names.begin();
  };
  // Of two tables, the one with that column is meant.
  Elements views = finder.all(request.target());
  QStringList columns;
  for (const ElementPtr& view : views) columns += columnNamesOf(*view);
  if (std::erase_if(views, [&](const ElementPtr& view) { return position(view) < 0; }) > 0 && views.empty()) {
    noteEmptyLook("there is no column " + inQuotes(wanted.text()));
    throw Failure(Reason::NotFound, spell(request.target()) + " has no column " + inQuotes(wanted.text()),
                  {"the columns are " + someOf(columns)});
  }
  const ElementPtr view = finder.onlyOf(std::move(views), request.target());
  List texts;
  for (const QString& text : view->as<HasColumns>()->columnValues(position(view)))
    texts.emplace_back(text.toStdString());
  return texts;
}

}  // namespace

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
                {"textOf", readText},
                {"valueOf", readValue},
                {"rowCount", rowCount},
                {"columnValues", columnValues},
                {"itemsOf", itemsOf}});
}

}  // namespace uit::probe
