// One request as a verb's handler sees it, and the waiting that all acts share.
#pragma once

#include <functional>

#include "runtime/probe/core/finder.h"
#include "runtime/probe/core/loop.h"
#include "runtime/probe/core/pointing.h"
#include "runtime/wire/wire.h"

namespace uit::probe {

// Finds the element of a step, or throws why it cannot yet.
using Locate = std::function<ElementPtr(Finder&)>;

// What an act needs of its element, besides that it shows and is still.
struct Needs {
  Aim aim = Aim::Body;
  bool enabled = true;
  // Whether the pointer goes there, and the element must take the click.
  bool pointer = true;
  // False on the way to the element that the act is about, as in the menus above an item.
  bool final = true;
  Pointing pointing = Pointing::Usual;
};

class Request {
 public:
  Request(wire::Request message, std::function<void()> announce);

  const Value& argument(std::string_view name) const { return message_.arguments.at(name); }
  const Arguments& arguments() const { return message_.arguments; }
  bool has(std::string_view name) const { return message_.arguments.find(name) != nullptr; }
  const Target& target(std::string_view name = "target") const { return argument(name).get<Target>(); }
  QString text(std::string_view name) const;
  QStringList texts(std::string_view name) const;
  // Of the message, if the request is no step.
  Value fields() const { return message_.message ? message_.message->fields : Value(); }
  bool directly() const { return message_.directly; }
  Clock::time_point deadline() const { return deadline_; }
  // Tells the driver, once, that the act is about to happen.
  void begin();

  // Tries again whenever the app may have changed. Throws the last failure when the time is up.
  Task<ElementPtr> waitFor(Locate locate);
  // Waits until the element is there, enabled, still and not covered, and leaves the pointer on it.
  Task<ElementPtr> reach(Locate locate, Needs needs);
  Task<ElementPtr> reach(const Target& target, Needs needs);
  // Waits for the effect of what the act has done. False if the time runs out first.
  Task<bool> waitUntil(std::function<bool()> holds);

 private:
  Task<> retryOrThrow(std::exception_ptr failure, bool lastAttempt);
  Task<> pointAt(ElementPtr element, Aim aim);
  Task<> pointAtStill(ElementPtr element, Aim aim);

  wire::Request message_;
  std::function<void()> announce_;
  Clock::time_point deadline_;
};

Locate locating(const Target& target);
// For a check or a read: the one element that the step's target matches.
ElementPtr subject(Request& request, Finder& finder);
// Why it takes no input just now, as in "is behind a modal dialog".
std::optional<std::string> hindranceOf(const Element& element);
[[noreturn]] void throwNotActionable(const Element& element, const std::string& why);

// The last element that a step found, to be marked in a screenshot.
void noteFound(const ElementPtr& element);
ElementPtr lastFound();

}  // namespace uit::probe
