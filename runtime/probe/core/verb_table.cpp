#include "runtime/probe/core/verb_table.h"

namespace uit::probe {

Verbs& verbs() {
  static Verbs table;
  return table;
}

Verbs& messageHandlers() {
  static Verbs table;
  return table;
}

}  // namespace uit::probe
