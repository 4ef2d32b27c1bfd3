// Makes many searches of one screen cheap, as when each of its elements is to be given a target.
#pragma once

#include <QHash>

#include "runtime/probe/core/query.h"
#include "runtime/probe/core/screen.h"

namespace uit::probe {

class NameIndex {
 public:
  // The places in the screen, in order, of the elements that may have the query's whole name or its id. Null if the
  // whole screen must be searched, which is also quicker for the first few searches.
  const std::vector<int>* candidates(Screen& screen, const Query& query);

 private:
  int searches_ = 0;
  QHash<QString, std::vector<int>> byName_;
  QHash<QString, std::vector<int>> byId_;
};

}  // namespace uit::probe
