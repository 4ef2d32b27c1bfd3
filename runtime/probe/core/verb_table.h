// The table of verbs. A new standard sentence is a declaration in stdlib/ and one entry here.
#pragma once

#include <map>
#include <variant>

#include "runtime/probe/core/request.h"

namespace uit::probe {

// Waits for its target, then happens once. The app settles before the reply.
using Act = Task<> (*)(Request&);
// A check or a read: one look at the screen. A check that does not hold throws.
using Look = Value (*)(Request&, Finder&);
// Anything else that gives a value.
using Procedure = Task<Value> (*)(Request&);

using Verbs = std::map<std::string, std::variant<Act, Look, Procedure>, std::less<>>;

// The connection fills it, before the first request.
Verbs& verbs();
// The handlers of wire/messages.h, by the message's name.
Verbs& messageHandlers();

template <auto handler, class Message>
void answerAs(Task<> (* /*kind*/)(Request&, const Message&)) {
  static_assert(std::is_same_v<typename Message::Reply, wire::Done>);
  const Act act = [](Request& request) -> Task<> {
    const auto message = wire::unpack<Message>(request.fields());
    co_await handler(request, message);
  };
  messageHandlers().emplace(Message::messageName, act);
}

template <auto handler, class Message>
void answerAs(typename Message::Reply (* /*kind*/)(Request&, Finder&, const Message&)) {
  const Look look = [](Request& request, Finder& finder) {
    return wire::pack(handler(request, finder, wire::unpack<Message>(request.fields())));
  };
  messageHandlers().emplace(Message::messageName, look);
}

template <auto handler, class Message>
void answerAs(Task<typename Message::Reply> (* /*kind*/)(Request&, const Message&)) {
  const Procedure procedure = [](Request& request) -> Task<Value> {
    const auto message = wire::unpack<Message>(request.fields());
    const auto reply = co_await handler(request, message);
    co_return wire::pack(reply);
  };
  messageHandlers().emplace(Message::messageName, procedure);
}

// Makes a function the handler of the message that is its last parameter. It has the form of an Act, a Look or a
// Procedure, and gives the message's Reply in place of a Value.
template <auto handler>
void answerWith() {
  answerAs<handler>(handler);
}

}  // namespace uit::probe
