#include "runtime/probe/recorder/journal.h"

#include <algorithm>
#include <array>

#include "runtime/probe/core/notices.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/translations.h"

namespace uit::probe::recorder {
namespace {

Readings asTaps(Readings readings) {
  for (Value& reading : readings) {
    List words = reading.get<List>();
    if (words[0] == Value("click")) words[0] = "tap";
    if (words[0] == Value("doubleClick")) words[0] = "doubleTap";
    reading = words;
  }
  return readings;
}

}  // namespace

Readings inSourceLanguage(Readings readings) {
  // The others' texts are what a person has typed, or words of uit's own.
  constexpr std::array<std::string_view, 10> naming{"answer",
                                                    "chooseFromMenu",
                                                    "chooseFromMenuOf",
                                                    "chooseFromContextMenu",
                                                    "chooseFromTrayMenu",
                                                    "contains",
                                                    "hasSelected",
                                                    "hasTooltip",
                                                    "select",
                                                    "shows"};
  const std::function<Value(const Value&)> translateBack = [&](const Value& value) -> Value {
    if (value.is<Text>()) return sourceTextOf(toQt(value.get<Text>())).toStdString();
    if (!value.is<List>()) return value;
    List all;
    std::ranges::transform(value.get<List>(), std::back_inserter(all), translateBack);
    return all;
  };
  for (Value& reading : readings) {
    List words = reading.get<List>();
    if (!hasLanguage() || std::ranges::count(naming, words[0].get<Text>()) == 0) continue;
    std::transform(words.begin() + 1, words.end(), words.begin() + 1, translateBack);
    reading = words;
  }
  return readings;
}

Readings readingsOf(const char* verb, const List& before, const NamedElement& named, const List& after) {
  const auto reading = [&](const Target& target) { return Value(List{verb} + before + List{Value(target)} + after); };
  Readings readings{reading(named.target)};
  for (const Target& account : named.accounts) readings.push_back(reading(account));
  return readings;
}

Readings operator+(Readings first, const Readings& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

void Journal::setOpen(bool open) {
  isOpen_ = open;
  written_.clear();
}

void Journal::write(const Readings& readings, const NamedElement& named, std::size_t replaced) {
  std::vector<Int> serials;
  for (; replaced > 0 && !written_.empty(); --replaced) {
    serials.emplace_back(written_.back().serial);
    written_.pop_back();
  }
  ++serial_;
  if (isOpen_)
    sendNotice(wire::RecordedStep{serial_, serials, inSourceLanguage(byFinger_ ? asTaps(readings) : readings)});
  if (!readings.empty()) written_.push_back({serial_, readings[0].get<List>()[0].get<Text>(), named, readings});
}

void Journal::addReadings(const Readings& more) {
  if (more.empty() || written_.empty()) return;
  const Written last = written_.back();
  write(last.readings + more, last.named, 1);
}

void Journal::offerChecks(const Readings& checks, QPoint click) {
  if (isOpen_)
    sendNotice(wire::OfferedChecks{Value(inSourceLanguage(checks)).as<std::vector<List>>(), click.x(), click.y()});
}

const Journal::Written* Journal::last(std::initializer_list<std::string_view> verbs) const {
  return !written_.empty() && std::ranges::count(verbs, written_.back().verb) > 0 ? &written_.back() : nullptr;
}

std::size_t Journal::countLast(std::initializer_list<std::string_view> verbs, const Element& element) const {
  const auto fits = [&](const Written& step) {
    return std::ranges::count(verbs, step.verb) > 0 && step.named.element &&
           step.named.element->identity() == element.identity();
  };
  return std::find_if_not(written_.rbegin(), written_.rend(), fits) - written_.rbegin();
}

}  // namespace uit::probe::recorder
