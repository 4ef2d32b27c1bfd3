#include "runtime/probe/core/element.h"

namespace uit::probe {

void throwGone() { throw Failure(Reason::NotFound, "the element went away in the middle of the step"); }

QObject* Element::object() const {
  if (!object_) throwGone();
  return object_;
}

QImage Element::image() const {
  if (!parent) return {};
  const QImage outer = parent->image();
  const QRect inner = rect().translated(-parent->rect().topLeft());
  return outer.copy(QRect(inner.topLeft() * outer.devicePixelRatio(), inner.size() * outer.devicePixelRatio()));
}

void Element::lacks(const std::string& ability) const {
  throw Failure(Reason::CapabilityGap, "this " + std::string(roleWord(role)) + " (" +
                                           object()->metaObject()->className() + ") cannot " + ability);
}

Part::Part(ElementPtr owner, Role role) : Element(owner->object(), role), owner(std::move(owner)) {
  parent = this->owner;
  layer = parent->layer;
  showing = parent->showing;
}

std::optional<bool> Part::state(State state) const {
  return state == State::Enabled ? owner->state(state) : std::nullopt;
}

QRect Part::area(Aim aim) const {
  return aim == Aim::Expander || aim == Aim::CloseButton ? QRect() : rect() & owner->area(Aim::Body);
}

}  // namespace uit::probe
