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

}  // namespace uit::probe
