// The plain getters of Qt's views and editors, which the meta-object system does not know.
#pragma once

#include "runtime/probe/core/toolkit.h"

namespace uit::probe::widgets {

void addPlainGetters(QObject* object, Getters& getters);

}  // namespace uit::probe::widgets
